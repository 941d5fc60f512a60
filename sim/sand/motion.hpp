#pragma once

#include <algorithm>

// The rules of speed that the planner and the solvers must agree on.
namespace sandsweep::sand {

// The brush drops none of a load up to this, so that a thin film brushes to exactly zero.
inline constexpr int kLightLoad = 192;

// The length of a velocity to within 3%, from the sizes of its components.
constexpr int speed_of(int size_x, int size_y) {
  const int larger = std::max(size_x, size_y);
  return std::max(larger, larger - (larger >> 3) + (std::min(size_x, size_y) >> 1));
}

// Rounds toward zero, so that every flight ends and no direction is favoured.
constexpr int slowed(int velocity, int keep) { return velocity * keep / 65536; }

// The speed that the shorter strides already cover. Only faster sand hops at this level.
constexpr int hop_threshold(int level, int velocity_bits) { return ((1 << level) - 1) << velocity_bits; }

}  // namespace sandsweep::sand
