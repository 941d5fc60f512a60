#pragma once

#include <string_view>

namespace sandsweep {

// Whether sand's GPU solver costs less than the CPU's, by what GL calls its renderer and its version.
bool gpu_solver_is_cheaper(std::string_view renderer, std::string_view version);

}  // namespace sandsweep
