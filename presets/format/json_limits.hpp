#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace sandsweep {

// Room for 32 layers of pure noise on the largest canvas, and little enough to read and refuse in 512 MiB.
inline constexpr size_t kMaxFileBytes = size_t{384} << 20;

// These throw InputError.
void check_file_size(unsigned long long bytes);
// Measures nesting and counts values without allocating, since a parsed value takes fifty times its text.
// Faults of syntax are left to the parser.
void check_json_limits(std::string_view text);

// "line 3, column 14": where `read`, the start of a file, ends.
std::string place_text(std::string_view read);

}  // namespace sandsweep
