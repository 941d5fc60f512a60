#pragma once

#include "sim/water/cost.hpp"

namespace sandsweep::water {

// About the deepest that the water stands, at the start or at the end.
inline double greatest_depth(const Physics& physics) {
  double depth =
      cost_of(physics).particles * std::pow(physics.spacing, 3) / (physics.tank.x * physics.tank.z);
  for (const Volume& volume : physics.volumes) depth = std::max(depth, volume.size.y);
  return std::max(std::min(depth, physics.tank.y), physics.spacing);
}

}  // namespace sandsweep::water
