#pragma once

#include "sim/water/look.hpp"
#include "sim/water/physics.hpp"

namespace sandsweep::water {

// The settings of a water preset.
struct Scene {
  Physics physics;
  Look look;
  bool operator==(const Scene&) const = default;
};

}  // namespace sandsweep::water
