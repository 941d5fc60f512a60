#pragma once

#include <algorithm>

#include "sim/water/physics.hpp"

// Where water leaves the tank.
namespace sandsweep::water {

inline bool has_outflow(const Physics& physics) { return physics.overflow > 0 || !physics.drains.empty(); }

// Whether a particle lies on a drain, or against a wall and over its rim.
inline bool flows_out(const Physics& physics, Vec3 at) {
  // Pressure holds the outermost particles half a spacing from a surface.
  const double touching = 0.8 * physics.spacing;
  if (physics.overflow > 0 && at.y >= physics.overflow &&
      std::min({at.x, at.z, physics.tank.x - at.x, physics.tank.z - at.z}) < touching)
    return true;
  return at.y < touching &&
         std::any_of(physics.drains.begin(), physics.drains.end(), [&](const Drain& drain) {
           const Vec3 off{at.x - drain.at.x, 0, at.z - drain.at.z};
           return dot(off, off) < drain.radius * drain.radius;
         });
}

}  // namespace sandsweep::water
