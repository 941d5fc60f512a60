#pragma once

#include <cstdint>
#include <string>
#include <string_view>

// JSON's strings and numbers, as they are spelled in a file.
namespace sandsweep {

struct Escape {
  uint32_t code = 0;
  size_t length = 0;  // 0 if it is malformed.
};

// `text` starts with the backslash.
Escape read_escape(std::string_view text);

// These take what stands between the quotes of a well-formed string.
// It stops once it has `enough` bytes.
std::string unescaped(std::string_view spelled, size_t enough = SIZE_MAX);
inline bool spells(std::string_view spelled, std::string_view text) {
  size_t same = 0;
  while (same < spelled.size() && same < text.size() && spelled[same] == text[same] && text[same] != '\\')
    ++same;
  if (same == spelled.size()) return same == text.size();
  return spelled[same] == '\\' && unescaped(spelled, text.size() + 1) == text;
}

// The nearest double to a well-formed number, whatever the locale.
double number_of(std::string_view spelled);

}  // namespace sandsweep
