#pragma once

#include "sim/sand/look.hpp"
#include "sim/sand/settings.hpp"

namespace sandsweep::sand {

// Sand's part of a scene's settings.
struct Parameters {
  Physics physics;
  Look look;
  bool operator==(const Parameters&) const = default;
};

}  // namespace sandsweep::sand
