#pragma once

#include <string>

#include "sim/core/grid.hpp"

namespace sandsweep {

enum class ThicknessStyle : uint8_t {
  kGrey16,  // Keeps every level.
  kAlpha,   // White 8-bit RGBA, with the thickness in alpha.
};

std::string thickness_png(const ThicknessMap& thickness, ThicknessStyle style);

}  // namespace sandsweep
