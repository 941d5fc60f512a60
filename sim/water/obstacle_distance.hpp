#pragma once

#include "sim/water/physics.hpp"

namespace sandsweep::water {

// From its surface, negative inside it.
inline double distance_to(const Obstacle& obstacle, Vec3 point) {
  const Vec3 offset = point - obstacle.at;
  if (obstacle.shape == Shape::kSphere) return length(offset) - obstacle.radius;
  const Vec3 out = Vec3{std::abs(offset.x), std::abs(offset.y), std::abs(offset.z)} - obstacle.size * 0.5;
  return length({std::max(out.x, 0.0), std::max(out.y, 0.0), std::max(out.z, 0.0)}) +
         std::min(std::max({out.x, out.y, out.z}), 0.0);
}

}  // namespace sandsweep::water
