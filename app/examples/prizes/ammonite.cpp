#include <algorithm>

#include "app/authoring/paint/noise.hpp"
#include "app/examples/prizes/carving.hpp"
#include "app/examples/prizes/materials.hpp"
#include "app/examples/prizes/prizes.hpp"

namespace sandsweep::examples {
namespace {

// Fossil nacre: its colour runs through the spectrum with the thickness of its plates.
glm::vec3 nacre(float plates) {
  const glm::vec3 hue = 0.5F + 0.5F * glm::cos(kTurn * (plates - glm::vec3(0, 0.3F, 0.58F)));
  return hue * hue * glm::vec3(1.25F, 0.85F, 0.8F) + 0.015F;
}

}  // namespace

Surface ammonite(glm::vec2 at) {
  constexpr float kGrowth = 1.95F;  // Of the radius, in one turn.
  constexpr float kOutermost = 1.13F;
  at = turned(at - glm::vec2(-0.13F, -0.03F), -0.16F);
  const float radius = std::max(glm::length(at), 0.001F);
  const float heading = glm::fract(std::atan2(at.y, at.x) / kTurn);
  // How many turns this place is from the shell's mouth, counting inward below 0.
  const float along = std::ceil(std::log(radius / kOutermost) / std::log(kGrowth) - heading) + heading;
  const float outer = kOutermost * std::pow(kGrowth, along);
  const float width = outer * (1 - 1 / kGrowth);
  const float across = 1 - (outer - radius) / width;

  const float sweep = along + 0.005F * std::sin(across * 5.5F) + 0.012F * across * across;
  const float ribs = std::abs(std::cos(sweep * 18 * kTurn));
  const float forks = std::abs(std::sin(sweep * 36 * kTurn));
  const float ridge = glm::mix(ribs, forks * 0.7F, glm::smoothstep(0.5F, 0.75F, across));
  const float mouth = -sweep - 0.004F - 0.014F * fractal_noise(at * 9.0F, 3, 80);
  const float tube = rounded(across - 0.44F, 0.545F + 0.015F * ridge);
  if (along > 0 || mouth < 0) return {};
  if (tube <= 0) return along < -1 ? Surface{0.01F, {{0.03F, 0.017F, 0.008F}}} : Surface{};

  const float wear = fractal_noise(at * 11.0F, 4, 81);
  const float height = 0.012F + width * (0.42F * tube + 0.03F * ridge * std::sqrt(tube)) + 0.009F * wear;
  const float crack = line(fractal_noise(at * 7.0F, 3, 82) - 0.5F, 0.008F);
  const float plates = 0.75F * fractal_noise(at * 5.0F, 5, 83) + 0.16F * ridge - 0.3F * across - 0.14F;
  const float bare = glm::smoothstep(0.5F, 0.66F, wear + 0.2F * (0.6F - ridge) + 0.35F * (0.8F - tube));
  const float lustre = glm::smoothstep(0.36F, 0.7F, fractal_noise(at * 3.6F, 5, 84) + 0.12F * (ridge - 0.5F));
  const glm::vec3 stone = glm::vec3(0.36F, 0.23F, 0.11F) * (0.2F + 1.3F * wear);
  const glm::vec3 shell = glm::mix(glm::vec3(0.66F, 0.38F, 0.16F), nacre(plates), 0.45F * lustre);
  const glm::vec3 colour = glm::mix(shell, stone, bare);
  return {
      height * (0.6F + 0.4F * rounded(std::max(0.008F - mouth, 0.0F), 0.008F)),
      {colour * (0.55F + 0.45F * ridge) * (0.75F + 0.5F * smooth_noise(at * 70.0F, 85)) * (1 - 0.75F * crack),
       (1 - bare) * (0.35F + 0.65F * lustre)}};
}

}  // namespace sandsweep::examples
