#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>

// Pieces for writing other programs' files.
namespace sandsweep::file_bytes {

inline std::string big(int64_t value, size_t bytes) {
  std::string digits;
  while (bytes-- > 0) digits += static_cast<char>(value >> (8 * bytes));
  return digits;
}

inline std::string little(int64_t value, size_t bytes) {
  const std::string digits = big(value, bytes);
  return {digits.rbegin(), digits.rend()};
}

inline std::string repeated(const std::string& piece, size_t count) {
  std::string bytes;
  bytes.reserve(piece.size() * count);
  while (count-- > 0) bytes += piece;
  return bytes;
}

inline std::string sized(const std::string& bytes, size_t length_bytes = 4) {
  return big(std::ssize(bytes), length_bytes) + bytes;
}

inline std::string padded(std::string bytes, size_t multiple) {
  return bytes.append((multiple - bytes.size() % multiple) % multiple, '\0');
}

inline std::string unicode(std::u16string_view text) {
  std::string bytes = big(std::ssize(text), 4);
  for (const char16_t unit : text) bytes += big(unit, 2);
  return bytes;
}

inline std::string bounds(int left, int top, int width, int height) {
  return big(top, 4) + big(left, 4) + big(top + height, 4) + big(left + width, 4);
}

// The rows' lengths, then their PackBits runs.
inline std::string run_length_rows(const std::string& bytes, size_t stride, size_t length_bytes = 2) {
  std::string lengths;
  std::string runs;
  for (size_t start = 0; start < bytes.size(); start += stride) {
    const size_t before = runs.size();
    for (std::string_view row = std::string_view(bytes).substr(start, stride); !row.empty();) {
      const size_t repeats = std::min(row.find_first_not_of(row[0]), row.size());
      const size_t count = repeats > 1 ? repeats : std::min<size_t>(row.size(), 3);
      runs += static_cast<char>(repeats > 1 ? 257 - count : count - 1);
      runs += row.substr(0, repeats > 1 ? 1 : count);
      row.remove_prefix(count);
    }
    lengths += big(static_cast<int64_t>(runs.size() - before), length_bytes);
  }
  return lengths + runs;
}

}  // namespace sandsweep::file_bytes
