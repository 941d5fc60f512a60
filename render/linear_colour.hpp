#pragma once

#include <array>

#include "sim/core/image.hpp"

namespace sandsweep {

// A gamma of 2 costs the shader one square root to undo.
inline std::array<float, 3> linear_colour(Colour colour) {
  const auto channel = [](int value) { return static_cast<float>(value * value) / (255 * 255); };
  return {channel(colour.r), channel(colour.g), channel(colour.b)};
}

}  // namespace sandsweep
