#pragma once

#include <cstdint>
#include <string>
#include <string_view>

// The values of well-formed JSON strings and numbers, from their spelling in a file.
namespace sandsweep {

inline std::string_view between_quotes(std::string_view quoted) {
  return quoted.substr(1, quoted.size() - 2);
}
inline bool has_escape(std::string_view spelled) { return spelled.find('\\') != std::string_view::npos; }

// It stops once it has `enough` bytes.
std::string unescaped(std::string_view quoted, size_t enough = SIZE_MAX);

inline bool spells(std::string_view quoted, std::string_view text) {
  const std::string_view spelled = between_quotes(quoted);
  size_t same = 0;
  while (same < spelled.size() && same < text.size() && spelled[same] == text[same] && text[same] != '\\')
    ++same;
  if (same == spelled.size()) return same == text.size();
  return spelled[same] == '\\' && unescaped(quoted, text.size() + 1) == text;
}

// The nearest double, whatever the locale.
double number_of(std::string_view spelled);

}  // namespace sandsweep
