#pragma once

#include "sim/water/look.hpp"
#include "sim/water/physics.hpp"

namespace sandsweep::water {

// Water's part of a scene's settings.
struct Parameters {
  Physics physics;
  Look look;
  bool operator==(const Parameters&) const = default;
};

}  // namespace sandsweep::water
