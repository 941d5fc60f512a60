#include "app/examples/prizes/materials.hpp"

#include <glm/glm.hpp>

#include "app/authoring/paint/noise.hpp"

namespace sandsweep::examples {

Material gold(glm::vec2 at) {
  const float tarnish = glm::smoothstep(0.45F, 0.8F, fractal_noise(at * 7.0F, 4, 1));
  return {glm::mix(glm::vec3(1.55F, 0.72F, 0.11F), glm::vec3(0.95F, 0.38F, 0.05F), tarnish), 1, 0.8F};
}

Material turquoise(glm::vec2 at) {
  const float vein = glm::smoothstep(0.0F, 0.025F, std::abs(fractal_noise(at * 14.0F, 3, 2) - 0.5F));
  return {glm::vec3(0.03F, 0.46F, 0.44F) * (0.6F + 0.7F * fractal_noise(at * 20.0F, 3, 3)) *
              (0.55F + 0.45F * vein),
          0, 0.7F};
}

Material lapis(glm::vec2 at) {
  const float fleck = glm::smoothstep(0.86F, 0.92F, smooth_noise(at * 150.0F, 4));
  const glm::vec3 blue = glm::vec3(0.012F, 0.04F, 0.3F) * (0.4F + 1.2F * fractal_noise(at * 25.0F, 3, 5));
  return {glm::mix(blue, glm::vec3(0.5F, 0.4F, 0.15F), fleck * 0.7F), 0, 0.7F};
}

// Light that enters a polished stone gathers on its far side.
Material carnelian(glm::vec2 across) {
  const float glow = glm::smoothstep(1.0F, 0.0F, glm::distance(across, glm::vec2(0.35F, 0.4F)));
  return {glm::mix(glm::vec3(0.16F, 0.003F, 0.006F), glm::vec3(1.5F, 0.09F, 0.025F), glow * glow), 0, 1.6F};
}

Material sapphire(glm::vec2 across) {
  Material stone = carnelian(across);
  stone.colour = {stone.colour.b, 3 * stone.colour.g, stone.colour.r};
  return stone;
}

Material silver(glm::vec2 at) {
  const float tarnish = glm::smoothstep(0.45F, 0.85F, fractal_noise(at * 6.0F, 4, 7));
  return {glm::mix(glm::vec3(0.86F, 0.87F, 0.9F), glm::vec3(0.5F, 0.45F, 0.38F), tarnish), 1, 0.9F};
}

Material bronze(glm::vec2 at) {
  const float verdigris = glm::smoothstep(0.35F, 0.8F, fractal_noise(at * 3.5F, 5, 10));
  return {glm::mix(glm::vec3(0.42F, 0.19F, 0.06F), glm::vec3(0.04F, 0.16F, 0.11F), verdigris), 1 - verdigris,
          0.5F * (1 - verdigris)};
}

Material jade(glm::vec2 at, float paleness) {
  const float cloud = fractal_noise(at * 6.0F + 2.5F * fractal_noise(at * 4.0F, 2, 8), 5, 9);
  const float milk = glm::smoothstep(0.2F, 1.15F, cloud + paleness - 0.2F);
  const glm::vec3 colour = glm::mix(glm::vec3(0.002F, 0.075F, 0.022F), glm::vec3(0.1F, 0.55F, 0.24F), milk);
  return {colour * 0.75F, 0, 1.5F, colour * 0.16F};
}

}  // namespace sandsweep::examples
