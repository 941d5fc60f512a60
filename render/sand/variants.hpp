#pragma once

#include <initializer_list>
#include <string_view>

#include "render/gl/program.hpp"

namespace sandsweep::sand {

// A pass over rectangles, in its variant for model 2 if `excavated`.
gl::Program pass_program(const gl::Api& api, std::string_view fragment,
                         std::initializer_list<const char*> samplers, bool excavated,
                         std::string_view defines = {});

}  // namespace sandsweep::sand
