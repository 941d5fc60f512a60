#pragma once

#include <string>
#include <string_view>

namespace sandsweep {

std::string to_base64(std::string_view bytes);
// Skips white space. Throws InputError.
std::string from_base64(std::string_view text);

}  // namespace sandsweep
