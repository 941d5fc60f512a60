#include "presets/format/json_token.hpp"

#include <algorithm>
#include <charconv>
#include <cstdlib>

#include "presets/format/text.hpp"

namespace sandsweep {
namespace {

constexpr size_t kUnitLength = 6;  // As in \u6C99.
constexpr uint32_t kNoUnit = UINT32_MAX;

uint32_t read_unit(std::string_view text) {
  if (text.size() < kUnitLength || !text.starts_with("\\u")) return kNoUnit;
  const char* end = text.data() + kUnitLength;
  uint32_t unit = 0;
  return std::from_chars(text.data() + 2, end, unit, 16).ptr == end ? unit : kNoUnit;
}

}  // namespace

Escape read_escape(std::string_view text) {
  switch (text.size() < 2 ? '\0' : text[1]) {
    case '"':
    case '\\':
    case '/':
      return {static_cast<uint8_t>(text[1]), 2};
    case 'b':
      return {'\b', 2};
    case 'f':
      return {'\f', 2};
    case 'n':
      return {'\n', 2};
    case 'r':
      return {'\r', 2};
    case 't':
      return {'\t', 2};
    default:
      break;
  }
  const uint32_t first = read_unit(text);
  if (first == kNoUnit) return {};
  if ((first & 0xF800) != 0xD800) return {first, kUnitLength};
  const uint32_t code = paired_code(first, read_unit(text.substr(kUnitLength)));
  return code == 0 ? Escape() : Escape{code, 2 * kUnitLength};
}

std::string unescaped(std::string_view spelled, size_t enough) {
  std::string text;
  while (!spelled.empty() && text.size() < enough) {
    if (spelled[0] == '\\') {
      const Escape escape = read_escape(spelled);
      append_utf8(text, escape.code);
      spelled.remove_prefix(escape.length);
    } else {
      const std::string_view wanted = spelled.substr(0, enough - text.size());
      const std::string_view plain = wanted.substr(0, wanted.find('\\'));
      text += plain;
      spelled.remove_prefix(plain.size());
    }
  }
  return text;
}

double number_of(std::string_view spelled) {
  constexpr size_t kExactLength = 15;  // So that both sides of the division below are exact.
  const bool negative = spelled[0] == '-';
  size_t length = negative ? 1 : 0;
  uint64_t digits = 0;
  uint64_t scale = 0;
  for (; length < spelled.size() && spelled[length] != 'e' && spelled[length] != 'E'; ++length) {
    scale = spelled[length] == '.' ? 1 : 10 * scale;
    if (spelled[length] != '.') digits = 10 * digits + static_cast<uint64_t>(spelled[length] - '0');
  }
  if (length == spelled.size() && length <= kExactLength) {
    const double value = static_cast<double>(digits) / static_cast<double>(std::max<uint64_t>(scale, 1));
    return negative ? -value : value;
  }

  // Phones' C++ libraries have no from_chars for doubles. With no point to read, strtod ignores the locale.
  constexpr long long kFarthest = 1'000'000'000'000;
  std::string plain(spelled.substr(0, length));
  const std::string power(spelled.substr(std::min(length + 1, spelled.size())));
  long long exponent = std::clamp(std::strtoll(power.c_str(), nullptr, 10), -kFarthest, kFarthest);
  if (const size_t point = plain.find('.'); point != std::string::npos)
    exponent -= static_cast<long long>(plain.erase(point, 1).size() - point);
  return std::strtod((plain + 'e' + std::to_string(exponent)).c_str(), nullptr);
}

}  // namespace sandsweep
