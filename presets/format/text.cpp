#include "presets/format/text.hpp"

#include <rapidjson/encodedstream.h>
#include <rapidjson/memorystream.h>
#include <rapidjson/stream.h>

#include <algorithm>
#include <cstdint>
#include <nlohmann/json.hpp>
#include <numeric>
#include <vector>

namespace sandsweep {
namespace {

template <typename Encoding>
std::string from_utf16(std::string_view bytes) {
  rapidjson::MemoryStream source(bytes.data(), bytes.size() / 2 * 2);
  rapidjson::EncodedInputStream<Encoding, rapidjson::MemoryStream> units(source);
  std::string text(bytes.size() / 2 * 3, '\0');  // A unit takes at most three bytes.
  rapidjson::InsituStringStream sink(text.data());
  sink.PutBegin();
  while (source.Tell() < source.size_ || units.Peek() != 0) {  // `units` reads one ahead.
    unsigned code = 0;
    if (!Encoding::Decode(units, &code)) code = 0xFFFD;
    if (code != 0xFEFF) rapidjson::UTF8<>::Encode(sink, code);
  }
  text.resize(sink.PutEnd(text.data()));
  text.resize(bare_utf8(text).size());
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

size_t utf8_length(std::string_view bytes) {
  rapidjson::MemoryStream source(bytes.data(), bytes.size());
  unsigned code = 0;
  return rapidjson::UTF8<>::Decode(source, &code) ? source.Tell() : 0;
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
  const bool little_endian = bytes.starts_with("\xFF\xFE") || bytes[1] == 0;
  return little_endian ? from_utf16<rapidjson::UTF16LE<char16_t>>(bytes)
                       : from_utf16<rapidjson::UTF16BE<char16_t>>(bytes);
}

std::string json_number(double value) { return nlohmann::json(value).dump(); }

std::string number_text(double value) {
  std::string text = json_number(value);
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
    const bool same_ending = candidate.ends_with('.' + std::string(word));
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
