#pragma once

#include "sim/water/particles.hpp"
#include "sim/water/physics.hpp"
#include "sim/water/surface/splat_grid.hpp"

// How the particles' speeds change both surfaces.
namespace sandsweep::water {

// About the speed of a wave that is a few particles long. Water much slower than this counts as calm.
inline float brisk_speed(double spacing) { return static_cast<float>(std::sqrt(10 * spacing)); }

inline float speed_of(const Particles& particles, size_t i) {
  return std::sqrt(particles.vx[i] * particles.vx[i] + particles.vy[i] * particles.vy[i] +
                   particles.vz[i] * particles.vz[i]);
}

// A falling stream stretches into slices. Each particle in one is drawn out along its way, to join them.
struct Streak {
  Streak(const Particles& particles, size_t i, float spacing, float brisk) {
    const float looseness = smooth_step(0.9F, 0.7F, particles.density[i] / float{kRestDensity});
    if (!(looseness > 0)) return;
    const float speed = speed_of(particles, i);
    if (!std::isfinite(speed) || speed <= 0.4F * brisk) return;
    strength = looseness * smooth_step(0.4F * brisk, 1.6F * brisk, speed);
    reach = Float4{particles.vx[i], particles.vy[i], particles.vz[i]} * (0.55F * strength * spacing / speed);
  }

  float strength = 0;  // From 0 to 1.
  Float4 reach{};      // To either end.
};

}  // namespace sandsweep::water
