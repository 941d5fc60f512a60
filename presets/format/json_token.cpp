#include "presets/format/json_token.hpp"

#include <rapidjson/memorystream.h>
#include <rapidjson/reader.h>

#include <algorithm>
#include <cstdlib>

namespace sandsweep {
namespace {

// Collects the string that RapidJSON would write in place, and ends its input once that is long enough.
struct UnescapingStream : rapidjson::MemoryStream {
  UnescapingStream(std::string_view quoted, size_t wanted)
      : MemoryStream(quoted.data(), quoted.size()), enough(wanted) {}

  // NOLINTBEGIN(readability-identifier-naming, bugprone-derived-method-*): RapidJSON names these.
  [[nodiscard]] char Peek() const { return text.size() < enough ? MemoryStream::Peek() : '\0'; }
  static char* PutBegin() { return nullptr; }
  void Put(char letter) { text += letter; }
  size_t PutEnd(char* /*start*/) {
    text.pop_back();  // The terminator.
    return 1;
  }
  // NOLINTEND(readability-identifier-naming, bugprone-derived-method-*)

  size_t enough;
  std::string text;
};

}  // namespace

std::string unescaped(std::string_view quoted, size_t enough) {
  const std::string_view start = between_quotes(quoted).substr(0, enough);
  if (!has_escape(start)) return std::string(start);
  UnescapingStream stream(quoted, enough);
  stream.text.reserve(start.size() + 1);
  rapidjson::BaseReaderHandler<> unheeding;
  rapidjson::Reader().Parse<rapidjson::kParseInsituFlag>(stream, unheeding);
  return std::move(stream.text);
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

  // RapidJSON's own conversion can be a bit off, and phones' C++ libraries have no from_chars for doubles.
  // With no point to read, strtod ignores the locale.
  constexpr long long kFarthest = 1'000'000'000'000;
  std::string plain(spelled.substr(0, length));
  const std::string power(spelled.substr(std::min(length + 1, spelled.size())));
  long long exponent = std::clamp(std::strtoll(power.c_str(), nullptr, 10), -kFarthest, kFarthest);
  if (const size_t point = plain.find('.'); point != std::string::npos)
    exponent -= static_cast<long long>(plain.erase(point, 1).size() - point);
  return std::strtod((plain + 'e' + std::to_string(exponent)).c_str(), nullptr);
}

}  // namespace sandsweep
