#include "app/examples/piles.hpp"

#include <algorithm>

#include "app/authoring/paint/noise.hpp"
#include "app/examples/carving.hpp"

namespace sandsweep::examples {
namespace {

// Round lumps of assorted sizes, at most one to a cell of the lattice. `share` of the cells hold one.
float clods(glm::vec2 at, float share, uint32_t seed) {
  const glm::ivec2 cell(glm::floor(at));
  const auto dice = [&](uint32_t which) { return white_noise(cell.x, cell.y, seed + which); };
  const float radius = 0.17F + 0.25F * dice(0);
  const glm::vec2 centre = 0.5F + (glm::vec2(dice(1), dice(2)) - 0.5F) * (1 - 2 * radius);
  return dice(3) < share ? 2 * radius * glm::smoothstep(radius, 0.0F, glm::distance(glm::fract(at), centre))
                         : 0;
}

glm::vec2 warp(glm::vec2 at, uint32_t seed) {
  return glm::vec2(fractal_noise(at, 3, seed), fractal_noise(at, 3, seed + 5)) - 0.5F;
}

}  // namespace

ThicknessMap pile(Size size, float (*thickness_at)(glm::vec2)) {
  ThicknessMap map(size);
  const glm::vec2 middle = 0.5F * glm::vec2(size.width, size.height);
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) {
      const float thickness =
          thickness_at((glm::vec2(x, y) + 0.5F - middle) / static_cast<float>(size.width));
      // Steps that the runtime cannot tell apart would only make the file larger.
      map.at(x, y) = static_cast<uint16_t>(std::lround(std::clamp(thickness, 0.0F, 0.999F) * 2048) * 32);
    }
  }
  return map;
}

float rippled_mound(glm::vec2 at) {
  const float radius = glm::length(at) * (0.86F + 0.3F * fractal_noise(at * 4.2F, 3, 21));
  const float heap = glm::smoothstep(0.385F, 0.19F, radius);
  const float dust = glm::smoothstep(0.5F, 0.3F, radius) * fractal_noise(at * 13.0F, 4, 22);

  // Wind ripples rise gently and drop steeply.
  const float wave = glm::dot(at, glm::vec2(0.5F, 0.866F)) * 21 + 3.4F * fractal_noise(at * 5.0F, 2, 23);
  const float phase = wave * kTurn;
  const float ripple = std::sin(phase + 0.55F * std::cos(phase)) * (0.3F + smooth_noise(at * 8.0F, 24));
  const float body =
      0.5F + 0.3F * glm::smoothstep(0.3F, 0.0F, radius) + 0.12F * fractal_noise(at * 8.0F, 4, 25);
  return heap * body + 0.034F * ripple * glm::smoothstep(0.0F, 0.45F, heap) + 0.13F * dust * dust;
}

float dug_earth(glm::vec2 at) {
  const glm::vec2 rough = at + 0.02F * warp(at * 32.0F, 30);
  const float radius = glm::length(turned(at + 0.16F * warp(at * 5.0F, 31), 0.09F) * glm::vec2(0.88F, 1.04F));
  const float heap = glm::smoothstep(0.4F, 0.2F, radius);
  const float near = glm::smoothstep(0.54F, 0.3F, radius);
  const float lumps = 0.3F * clods(turned(rough, 0.1F) * 15.0F, 0.55F * near, 32) +
                      0.22F * clods(turned(rough, 0.3F) * 33.0F, 0.6F * near, 36);
  return heap * (0.36F + 0.5F * fractal_noise(at * 7.0F, 4, 40)) + lumps + 0.025F * near * near;
}

float cinder_cone(glm::vec2 at) {
  const glm::vec2 bent = at + 0.045F * warp(at * 9.0F, 41);
  const float radius = std::max(glm::length(bent), 0.001F);
  // Gullies run straight down the flanks, so their noise depends mostly on the heading.
  const float gully = std::abs(2 * fractal_noise(bent / radius * (4.2F + 2 * radius), 3, 42) - 1);
  const float flank = std::pow(glm::smoothstep(0.5F + 0.08F * gully, -0.05F, radius), 1.1F);
  const float crater = glm::smoothstep(0.115F, 0.03F, radius);
  const float carved = glm::smoothstep(0.09F, 0.2F, radius) * std::min(flank * 3, 1.0F);
  return flank * 1.12F - 0.62F * crater + 0.24F * (gully - 0.3F) * carved +
         0.14F * clods(at * 42.0F, 0.1F * glm::smoothstep(0.62F, 0.3F, radius), 46);
}

float snowdrift(glm::vec2 at) {
  const glm::vec2 blown = turned(at + 0.2F * warp(at * 2.6F, 50), 0.07F);
  const float bank =
      glm::smoothstep(0.9F, 0.42F, std::abs(blown.y) + 0.07F * fractal_noise(at * 14.0F, 3, 51));
  const float phase = (blown.y * 3.6F + 1.3F * smooth_noise(blown * 2.2F, 52)) * kTurn;
  const float drifts = std::sin(phase + 0.75F * std::cos(phase));
  const float scoured = fractal_noise(blown * glm::vec2(5, 24), 3, 53);
  return bank * (0.62F + 0.17F * drifts + 0.12F * scoured) + 0.02F * fractal_noise(at * 6.0F, 2, 54);
}

float raked_spiral(glm::vec2 at) {
  const float radius = glm::length(at + 0.018F * warp(at * 7.0F, 60));
  const float heap = glm::smoothstep(0.42F, 0.23F, radius);
  const float furrow = std::cos(radius * 21 * kTurn - std::atan2(at.y, at.x));
  const float spill = glm::smoothstep(0.58F, 0.3F, radius) * fractal_noise(at * 9.0F, 3, 61);
  return heap * (0.85F - 0.9F * radius) + 0.1F * spill * spill +
         0.062F * furrow * glm::smoothstep(0.0F, 0.25F, heap) * glm::smoothstep(0.0F, 0.04F, radius);
}

float settled_dust(glm::vec2 at) {
  const glm::vec2 drifted = at + 0.22F * warp(at * 3.0F, 70);
  const float heap = glm::smoothstep(0.68F, 0.2F, glm::length(drifted * glm::vec2(1, 0.66F)));
  const float film = 0.02F + 0.09F * fractal_noise(drifted * 3.5F, 4, 71);
  // A cup once stood here, and someone drew a finger past it.
  const glm::vec2 frayed = at + 0.008F * warp(at * 60.0F, 73);
  const auto smear = [](float distance, float width) {
    return glm::smoothstep(width, 0.0F, std::abs(distance));
  };
  const float ring = smear(glm::distance(frayed, glm::vec2(0.2F, -0.72F)) - 0.15F, 0.024F) *
                     glm::smoothstep(0.1F, 0.5F, fractal_noise(at * 8.0F, 3, 74));
  const float aside = frayed.y - 0.76F + 0.25F * at.x - 0.05F * std::sin(at.x * 8);
  const float trail = std::sqrt(smear(aside, 0.045F)) * glm::smoothstep(0.35F, -0.1F, at.x) *
                      (0.8F + 0.2F * smooth_noise({at.x * 9, aside * 150}, 75));
  return (film + heap * (0.2F + 0.2F * fractal_noise(at * 7.0F, 4, 72))) *
         (1 - 0.92F * std::max(ring, trail));
}

}  // namespace sandsweep::examples
