#include "app/examples/prizes/carving.hpp"

#include <algorithm>

#include "app/authoring/paint/noise.hpp"

namespace sandsweep::examples {

void Carving::lay(float base, float rise, float profile, const Material& part) {
  if (profile <= 0 || base + rise * profile <= height) return;
  height = base + rise * profile;
  material = part;
}

void Carving::wire(float base, float distance, float radius, const Material& part) {
  lay(base, radius, rounded(distance, radius), part);
}

Sector::Sector(glm::vec2 at, int count, float phase) {
  const float turns = (std::atan2(at.x, -at.y) / kTurn + 1) * static_cast<float>(count) + 0.5F + phase;
  index = static_cast<int>(turns) % count;
  aside = (glm::fract(turns) - 0.5F) * kTurn / static_cast<float>(count) * glm::length(at);
}

float rounded(float distance, float radius) {
  return std::sqrt(std::max(1 - distance * distance / (radius * radius), 0.0F));
}

float dome(glm::vec2 at, glm::vec2 radii) { return rounded(glm::length(at / radii), 1); }

float pillow(float inset, float width) { return rounded(std::max(width - inset, 0.0F), width); }

float line(float distance, float half_width) {
  return glm::smoothstep(half_width, 0.5F * half_width, std::abs(distance));
}

float distance_to_segment(glm::vec2 at, glm::vec2 from, glm::vec2 to) {
  const float share = glm::dot(at - from, to - from) / glm::dot(to - from, to - from);
  return glm::distance(at, glm::mix(from, to, std::clamp(share, 0.0F, 1.0F)));
}

glm::vec2 turned(glm::vec2 at, float turns) {
  const glm::vec2 to(std::cos(turns * kTurn), std::sin(turns * kTurn));
  return {to.x * at.x - to.y * at.y, to.y * at.x + to.x * at.y};
}

float pimples(glm::vec2 at, float share, uint32_t seed) {
  const glm::ivec2 cell(glm::floor(at));
  const auto dice = [&](uint32_t which) { return white_noise(cell.x, cell.y, seed + which); };
  const float radius = 0.2F + 0.27F * dice(0);
  const glm::vec2 centre = 0.5F + (glm::vec2(dice(1), dice(2)) - 0.5F) * (1 - 2 * radius);
  return dice(3) < share ? 2 * radius * glm::smoothstep(radius, 0.0F, glm::distance(glm::fract(at), centre))
                         : 0;
}

}  // namespace sandsweep::examples
