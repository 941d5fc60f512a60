#pragma once

#include <string>
#include <string_view>

// Image formats that are known only so that they can be refused by name.
namespace sandsweep {

// Such as "a GIF image", or null.
const char* foreign_format(std::string_view bytes);

// Throws an InputError that says what to do instead.
[[noreturn]] void refuse_format(const std::string& name);

}  // namespace sandsweep
