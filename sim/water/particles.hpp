#pragma once

#include <span>

namespace sandsweep::water {

// A view of the particles, one array a component, oldest first. It lasts until the simulation next changes.
struct Particles {
  std::span<const float> x, y, z;
  std::span<const float> vx, vy, vz;
  std::span<const float> density;

  [[nodiscard]] size_t size() const { return x.size(); }
};

// Particles are exchanged as seven arrays in a row, in the order of Particles' members.
inline constexpr size_t kComponents = 7;
Particles particles_in(std::span<const float> values);

}  // namespace sandsweep::water
