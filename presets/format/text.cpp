#include "presets/format/text.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <nlohmann/json.hpp>
#include <numeric>
#include <vector>

namespace sandsweep {
namespace {

std::string from_utf16(std::string_view bytes, bool little_endian) {
  const auto unit = [&](size_t at) {
    const auto byte = [&](size_t offset) { return uint32_t{static_cast<uint8_t>(bytes[at + offset])}; };
    return little_endian ? byte(0) | byte(1) << 8 : byte(0) << 8 | byte(1);
  };
  std::string text;
  for (size_t at = 0; at + 1 < bytes.size(); at += 2) {
    uint32_t code = unit(at);
    if (const uint32_t paired = at + 3 < bytes.size() ? paired_code(code, unit(at + 2)) : 0; paired != 0) {
      at += 2;
      code = paired;
    }
    if (code != 0xFEFF) append_utf8(text, code);
  }
  return text;
}

size_t edit_distance(std::string_view a, std::string_view b) {
  const auto lower = [](char letter) { return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter; };
  std::vector<size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), size_t{0});
  for (const char letter : a) {
    size_t diagonal = row[0]++;
    for (size_t j = 1; j <= b.size(); ++j) {
      const size_t changed = diagonal + (lower(letter) == lower(b[j - 1]) ? 0 : 1);
      diagonal = row[j];
      row[j] = std::min({changed, row[j] + 1, row[j - 1] + 1});
    }
  }
  return row.back();
}

}  // namespace

void append_utf8(std::string& text, uint32_t code) {
  if (code < 0x80) {
    text += static_cast<char>(code);
    return;
  }
  const int trailing = 1 + (code >= 0x800 ? 1 : 0) + (code >= 0x10000 ? 1 : 0);
  text += static_cast<char>((0xFF80U >> trailing) | (code >> (6 * trailing)));
  for (int i = trailing - 1; i >= 0; --i) text += static_cast<char>(0x80 | ((code >> (6 * i)) & 63));
}

size_t utf8_length(std::string_view bytes) {
  const auto first = static_cast<uint8_t>(bytes[0]);
  if (first < 0x80) return 1;
  const auto length = static_cast<size_t>(std::countl_one(first));
  if (length < 2 || length > 4 || length > bytes.size()) return 0;
  uint32_t code = first & (0x7FU >> length);
  for (const char byte : bytes.substr(1, length - 1)) {
    if ((byte & 0xC0) != 0x80) return 0;
    code = code << 6 | static_cast<uint32_t>(byte & 0x3F);
  }
  const uint32_t least = length == 2 ? 0x80 : length == 3 ? 0x800 : 0x10000;
  const bool surrogate = code >= 0xD800 && code < 0xE000;
  return code >= least && code <= 0x10FFFF && !surrogate ? length : 0;
}

uint32_t paired_code(uint32_t first, uint32_t second) {
  if (first >> 10 != 0xD800 >> 10 || second >> 10 != 0xDC00 >> 10) return 0;
  return 0x10000 + ((first & 0x3FF) << 10) + (second & 0x3FF);
}

std::string_view utf8_start(std::string_view text, size_t most) {
  while (most > 0 && most < text.size() && (static_cast<uint8_t>(text[most]) & 0xC0) == 0x80) --most;
  return text.substr(0, most);
}

std::string shortened(std::string_view text) {
  std::string shown(utf8_start(text, kLongestQuote));
  std::replace_if(
      shown.begin(), shown.end(), [](char byte) { return static_cast<uint8_t>(byte) < ' '; }, '?');
  return text.size() > kLongestQuote ? shown + "..." : shown;
}

std::string json_string(std::string_view text) {
  return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

bool is_utf16(std::string_view bytes) {
  return bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF") ||
         (bytes.size() >= 2 && (bytes[0] == 0) != (bytes[1] == 0));
}

std::string_view bare_utf8(std::string_view bytes) {
  while (bytes.starts_with("\xEF\xBB\xBF")) bytes.remove_prefix(3);
  return bytes.substr(0, bytes.find_last_not_of('\0') + 1);
}

std::string to_utf8(std::string_view bytes) {
  if (!is_utf16(bytes)) return std::string(bare_utf8(bytes));
  std::string text = from_utf16(bytes, bytes.starts_with("\xFF\xFE") || bytes[1] == 0);
  text.resize(bare_utf8(text).size());
  return text;
}

std::string number_text(double value) {
  std::string text = nlohmann::json(value).dump();
  if (text.ends_with(".0")) text.resize(text.size() - 2);
  return text;
}

std::string size_text(Size size) { return std::to_string(size.width) + " x " + std::to_string(size.height); }

std::string hash_text(uint64_t hash) {
  std::string text;
  for (int shift = 60; shift >= 0; shift -= 4) text += "0123456789abcdef"[(hash >> shift) & 15];
  return text;
}

Message with_suggestion(const Message& sentence, std::string_view word, std::span<const std::string> known) {
  constexpr size_t kLongestWord = 100;
  if (word.size() > kLongestWord) return sentence;
  const std::string* nearest = nullptr;
  size_t least = word.size() / 3 + 2;
  for (const std::string& candidate : known) {
    const bool same_ending = candidate.ends_with("." + std::string(word));
    const size_t distance = same_ending ? 0 : edit_distance(word, candidate);
    if (distance < least) {
      least = distance;
      nearest = &candidate;
    }
  }
  return nearest == nullptr ? sentence
                            : message("text.suggestion", "{} Did you mean \"{}\"?", sentence, *nearest);
}

}  // namespace sandsweep
