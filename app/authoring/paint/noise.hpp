#pragma once

#include <cstdint>
#include <glm/vec2.hpp>

namespace sandsweep {

// From 0 to 1, unrelated between neighbours.
float white_noise(int x, int y, uint32_t seed);
// From 0 to 1, with features about 1 apart.
float smooth_noise(glm::vec2 at, uint32_t seed);
// From about -1 to 1, with features about 1 apart. Its lattice does not show even under a raking light.
float gradient_noise(glm::vec2 at, uint32_t seed);
// From 0 to 1. Each octave is twice as fine and half as strong.
float fractal_noise(glm::vec2 at, int octaves, uint32_t seed);

}  // namespace sandsweep
