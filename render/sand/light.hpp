#pragma once

#include <array>

#include "sim/sand/look.hpp"

namespace sandsweep::sand {

// The scene's one light, as shaders/sand/finishes.glsl takes it. Colours are linear.
struct Light {
  using Vector = std::array<float, 4>;

  Light() = default;
  // Model 1 has no strata.
  Light(const Look& look, size_t strata);

  Vector toward{};
  Vector colour{};
  Vector sky{};  // It includes what the sand throws back.
  Vector sand{};

  bool operator==(const Light&) const = default;
};

}  // namespace sandsweep::sand
