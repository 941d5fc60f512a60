#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "sim/core/rect.hpp"

namespace sandsweep {

// Takes UTF-8 or UTF-16, with or without a byte order mark, as Windows programs save text.
std::string to_utf8(std::string_view bytes);
bool is_utf16(std::string_view bytes);
// Without byte order marks, or the terminator that hosts often count in a C string's size.
std::string_view bare_utf8(std::string_view bytes);

// Whatever the locale: "0.5", "16".
std::string number_text(double value);

// "512 x 256".
std::string size_text(Size size);

// 16 hexadecimal digits. As a JSON number, a hash would lose bits in most readers.
std::string hash_text(uint64_t hash);

// ` Did you mean "theta"?`, or nothing if no known word is close.
std::string suggestion(std::string_view word, std::span<const std::string> known);

}  // namespace sandsweep
