#include "app/editor/ui/catalogue.hpp"

#include <cstdint>
#include <cstring>
#include <string>

namespace sandsweep::editor {

Catalogue::Catalogue(std::string_view bytes) {
  const auto word = [&](size_t at) {
    uint32_t value = 0;
    std::memcpy(&value, bytes.data() + at, sizeof value);
    return size_t{value};
  };
  // The header gives the count and two tables. Each row of those is a length and an offset.
  const auto text = [&](size_t table, size_t row) {
    return bytes.substr(word(table + 8 * row + 4), word(table + 8 * row));
  };
  for (size_t row = 0; row < word(8); ++row) entries_.emplace(text(word(12), row), text(word(16), row));
  entries_.erase("");  // The catalogue's own header.
}

std::string_view Catalogue::translate(std::string_view english, std::string_view context) const {
  const auto found = context.empty() ? entries_.find(english)
                                     : entries_.find(std::string(context).append("\4").append(english));
  return found == entries_.end() ? english : found->second;
}

}  // namespace sandsweep::editor
