#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "sim/core/message.hpp"
#include "sim/core/rect.hpp"

namespace sandsweep {

// Takes UTF-8 or UTF-16, with or without a byte order mark, as Windows programs save text.
std::string to_utf8(std::string_view bytes);
bool is_utf16(std::string_view bytes);
// Without byte order marks, or the terminator that hosts often count in a C string's size.
std::string_view bare_utf8(std::string_view bytes);

// Of the character that `bytes` start with, or 0 if that is malformed. There must be a byte.
size_t utf8_length(std::string_view bytes);

// The whole characters that fit in `most` bytes.
std::string_view utf8_start(std::string_view text, size_t most);

// A message quotes at most this many bytes of a file, and no control codes, which a terminal would obey.
inline constexpr size_t kLongestQuote = 40;
std::string shortened(std::string_view text);
// In quotes, with escapes.
std::string json_string(std::string_view text);
std::string json_number(double value);

// Whatever the locale: "0.5", "16".
std::string number_text(double value);

// "512 x 256".
std::string size_text(Size size);

// 16 hexadecimal digits. As a JSON number, a hash would lose bits in most readers.
std::string hash_text(uint64_t hash);

// `sentence`, followed by `Did you mean "theta"?` if a known word is close to `word`.
Message with_suggestion(const Message& sentence, std::string_view word, std::span<const std::string> known);

}  // namespace sandsweep
