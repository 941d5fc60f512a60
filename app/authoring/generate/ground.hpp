#pragma once

#include <functional>
#include <glm/glm.hpp>
#include <numbers>

#include "app/authoring/generate/generators.hpp"

// What the generators share. A place is measured from the canvas's centre, in the lengths of generators.hpp.
namespace sandsweep::ground {

inline constexpr float kFullTurn = 2 * std::numbers::pi_v<float>;

// The length of one of the canvas's texels.
inline float texel_of(Size size) {
  return static_cast<float>(sand::kReferenceSide) / static_cast<float>(std::max(size.shorter(), 1));
}
inline glm::vec2 place_of(int x, int y, Size size) {
  return (glm::vec2(x, y) + 0.5F - glm::vec2(size.width, size.height) / 2.0F) * texel_of(size);
}
// The inverse, with texels' middles at whole numbers.
inline glm::vec2 texel_at(glm::vec2 place, Size size) {
  return place / texel_of(size) + glm::vec2(size.width, size.height) / 2.0F - 0.5F;
}
inline uint16_t level_of(float thickness) {
  return static_cast<uint16_t>(std::lround(std::clamp(thickness, 0.0F, 1.0F) * 65535));
}
inline glm::vec2 heading(float radians) { return {std::cos(radians), std::sin(radians)}; }
// `place` as seen along the unit vector `axis`.
inline glm::vec2 along(glm::vec2 place, glm::vec2 axis) {
  return {glm::dot(place, axis), axis.x * place.y - axis.y * place.x};
}
// The lesser, rounded off where the two are within `reach` of each other.
inline float soft_min(float one, float other, float reach) {
  const float near = std::max(1 - std::abs(one - other) / reach, 0.0F);
  return std::min(one, other) - near * near * near * reach / 6;
}
inline float soft_max(float one, float other, float reach) { return -soft_min(-one, -other, reach); }

// The first of 256 seeds of noise that no other `seed` shares.
inline uint32_t noise_seed(int seed) { return static_cast<uint32_t>(seed) << 8; }
// From about -1 to 1. Each octave is twice as fine and half as strong.
float lumps(glm::vec2 place, int octaves, uint32_t seed);
inline glm::vec2 drift(glm::vec2 place, int octaves, uint32_t seed) {
  return {lumps(place, octaves, seed), lumps(place, octaves, seed + 4)};
}

ThicknessMap sampled(Size canvas, JobControl* control, const std::function<float(glm::vec2)>& thickness_at);

}  // namespace sandsweep::ground
