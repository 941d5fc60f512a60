#include "app/authoring/paint/noise.hpp"

#include <glm/common.hpp>

#include "sim/core/integer_math.hpp"

namespace sandsweep {

float white_noise(int x, int y, uint32_t seed) {
  return static_cast<float>(mix32(row_key(y, mix32(seed)) + static_cast<uint32_t>(x)) >> 8) / (1 << 24);
}

float smooth_noise(glm::vec2 at, uint32_t seed) {
  const glm::vec2 corner = glm::floor(at);
  const glm::vec2 blend = glm::smoothstep(0.0F, 1.0F, at - corner);
  const glm::ivec2 cell(corner);
  const auto row = [&](int y) {
    return glm::mix(white_noise(cell.x, y, seed), white_noise(cell.x + 1, y, seed), blend.x);
  };
  return glm::mix(row(cell.y), row(cell.y + 1), blend.y);
}

float gradient_noise(glm::vec2 at, uint32_t seed) {
  // Shifted, so that noises of two seeds are not zero at the same places.
  const uint32_t key = mix32(seed);
  at += glm::vec2(key & 255, (key >> 8) & 255) / 256.0F;
  const glm::vec2 corner = glm::floor(at);
  const glm::vec2 in = at - corner;
  const glm::vec2 blend = in * in * in * (in * (in * 6.0F - 15.0F) + 10.0F);
  const glm::ivec2 cell(corner);
  const auto row = [&](int down) {
    const uint32_t start = row_key(cell.y + down, key);
    const auto ramp = [&](int across) {
      const uint32_t bits = mix32(start + static_cast<uint32_t>(cell.x + across));
      const glm::vec2 rise =
          (glm::vec2(bits & 65535, bits >> 16) / 32768.0F - 1.0F) * (in - glm::vec2(across, down));
      return rise.x + rise.y;
    };
    return glm::mix(ramp(0), ramp(1), blend.x);
  };
  return 1.6F * glm::mix(row(0), row(1), blend.y);
}

float fractal_noise(glm::vec2 at, int octaves, uint32_t seed) {
  float sum = 0;
  float total = 0;
  float weight = 1;
  for (int octave = 0; octave < octaves; ++octave) {
    // Turning each octave hides the lattice.
    at = glm::vec2(0.8F * at.x - 0.6F * at.y, 0.6F * at.x + 0.8F * at.y);
    sum += weight * smooth_noise(at, seed + static_cast<uint32_t>(octave));
    total += weight;
    weight /= 2;
    at *= 2;
  }
  return sum / total;
}

}  // namespace sandsweep
