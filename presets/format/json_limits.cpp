#include "presets/format/json_limits.hpp"

#include <algorithm>
#include <array>

#include "presets/format/error.hpp"

namespace sandsweep {
namespace {

constexpr size_t kMaxDepth = 32;
constexpr size_t kMaxValues = 4'000'000;
constexpr size_t kMaxItems = 500'000;
constexpr size_t kNowhere = std::string_view::npos;

// These take the place of a first character, and return that of the last.
size_t end_of_string(std::string_view text, size_t start) {
  for (size_t quote = text.find('"', start + 1); quote != kNowhere; quote = text.find('"', quote + 1)) {
    const size_t backslashes = quote - 1 - text.find_last_not_of('\\', quote - 1);
    if (backslashes % 2 == 0) return quote;
  }
  return text.size();
}

size_t end_of_comment(std::string_view text, size_t start) {
  if (text.substr(start).starts_with("/*")) return std::min(text.find("*/", start + 2), text.size()) + 1;
  const auto rest = text.substr(start);
  const auto end = std::find_if(rest.begin(), rest.end(), [](char c) { return c == '\n' || c == '\r'; });
  return start + static_cast<size_t>(end - rest.begin());
}

}  // namespace

void check_file_size(unsigned long long bytes) {
  if (bytes > kMaxFileBytes) throw InputError("the file is larger than 384 MiB");
}

void check_json_limits(std::string_view text) {
  std::array<size_t, kMaxDepth + 1> commas{};
  size_t depth = 0;
  size_t values = 0;
  for (size_t at = 0; at < text.size(); ++at) {
    const auto refuse = [&](const char* cause) {
      throw InputError(place_text(text.substr(0, at + 1)) + ": " + cause);
    };
    switch (text[at]) {
      case '"':
        at = end_of_string(text, at);
        break;
      case '/':
        at = end_of_comment(text, at);
        break;
      case '[':
      case '{':
        if (depth == kMaxDepth) refuse("the JSON is nested more than 32 deep");
        commas[++depth] = 0;
        ++values;
        break;
      case ']':
      case '}':
        if (depth-- == 0) return;
        break;
      case ',':
        if (++commas[depth] == kMaxItems) refuse("a list has more than 500,000 items");
        if (++values > kMaxValues) refuse("the file holds more than 4,000,000 values");
        break;
      default:
        break;
    }
  }
}

std::string place_text(std::string_view read) {
  // Old Macs end a line with a carriage return alone.
  const char ending = read.find('\n') == kNowhere ? '\r' : '\n';
  size_t line = 1;
  for (size_t end = read.find(ending); end != kNowhere; end = read.find(ending), ++line)
    read.remove_prefix(end + 1);
  const auto column =
      std::count_if(read.begin(), read.end(), [](char byte) { return (byte & 0xC0) != 0x80; });
  return "line " + std::to_string(line) + ", column " + std::to_string(column);
}

}  // namespace sandsweep
