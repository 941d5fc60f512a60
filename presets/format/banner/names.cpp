#include "presets/format/banner/names.hpp"

#include "presets/format/text.hpp"

namespace sandsweep {

bool is_name(std::string_view text) {
  if (text.empty() || text.size() > kLongestName) return false;
  while (!text.empty()) {
    const size_t length = utf8_length(text);
    if (length == 0 || static_cast<uint8_t>(text.front()) < ' ' || text.front() == '\x7F') return false;
    text.remove_prefix(length);
  }
  return true;
}

Message wanted_name() {
  return message("banner.wanted_name", "a name of 1 to {} bytes of UTF-8, with no control codes",
                 kLongestName);
}

std::string read_name(const JsonNode& node) {
  std::string name = node.text(2 * kLongestName);
  if (!is_name(name)) node.expected(wanted_name());
  return name;
}

}  // namespace sandsweep
