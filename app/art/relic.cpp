#include "app/art/relic.hpp"

#include <algorithm>
#include <glm/glm.hpp>
#include <numbers>

#include "app/art/relief.hpp"
#include "app/paint/noise.hpp"

namespace sandsweep::art {
namespace {

constexpr float kTurn = 2 * std::numbers::pi_v<float>;

// A place's share of a pattern that repeats `count` times around the centre.
struct Sector {
  Sector(glm::vec2 at, int count, float phase = 0) {
    const float turns = (std::atan2(at.x, -at.y) / kTurn + 1) * static_cast<float>(count) + 0.5F + phase;
    index = static_cast<int>(turns) % count;
    aside = (glm::fract(turns) - 0.5F) * kTurn / static_cast<float>(count) * glm::length(at);
  }
  int index;
  float aside;  // From the sector's centre line.
};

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

Surface sun_disc(glm::vec2 at) {
  const float radius = glm::length(at);
  if (radius > 0.985F) return {};
  Surface top{0.05F * std::min(rounded(std::max(radius - 0.95F, 0.0F), 0.036F), 1.0F), gold(at)};
  const auto lay = [&](float base, float rise, float profile, const Material& material) {
    if (profile > 0 && base + rise * profile > top.height) top = {base + rise * profile, material};
  };
  const Material metal = top.material;
  const auto wire = [&](float distance, float width) { lay(0.062F, width, rounded(distance, width), metal); };
  const auto beads = [&](float ring, int count, float size) {
    lay(0.055F, size, rounded(std::hypot(Sector(at, count).aside, radius - ring), size), metal);
  };

  wire(radius - 0.955F, 0.022F);
  beads(0.895F, 72, 0.033F);
  wire(radius - 0.842F, 0.013F);
  wire(radius - 0.672F, 0.013F);
  if (radius > 0.672F && radius < 0.842F) {
    const Sector cell(at, 24);
    const float half_width = kTurn / 48 * radius;
    const float dome = rounded(radius - 0.757F, 0.1F) * rounded(cell.aside, half_width * 1.15F);
    lay(0.05F, 0.022F, dome, cell.index % 2 == 0 ? turquoise(at) : lapis(at));
    wire(std::abs(cell.aside) - half_width, 0.011F);
    if (cell.index % 2 == 1)
      lay(0.07F, 0.018F, 1 - (std::abs(cell.aside) * 1.5F + std::abs(radius - 0.757F)) / 0.052F, metal);
  }
  if (radius < 0.672F) {
    lay(0.05F, 0.003F, 1, lapis(at));
    const auto rays = [&](float phase, float tip, float width) {
      const float half_width = width * (tip - radius);
      lay(0.054F, 0.6F, half_width - std::abs(Sector(at, 12, phase).aside), metal);
    };
    if (radius > 0.27F) {
      rays(0, 0.665F, 0.235F);
      rays(0.5F, 0.56F, 0.2F);
    }
    lay(0.055F, 0.02F, rounded(std::hypot(Sector(at, 12, 0.5F).aside, radius - 0.607F), 0.024F),
        turquoise(at));
    if (radius < 0.315F) top = {0.1F, metal};
    lay(0.1F, 0.016F, rounded(radius - 0.312F, 0.016F), metal);
    lay(0.1F, 0.024F, rounded(std::hypot(Sector(at, 30).aside, radius - 0.266F), 0.024F), metal);
    lay(0.105F, 0.022F, rounded(radius - 0.215F, 0.02F), metal);
    lay(0.09F, 0.14F, rounded(radius, 0.205F), carnelian(at / 0.205F));
  }
  // Hammer marks and wear.
  if (top.material.metal > 0)
    top.height += 0.0035F * (fractal_noise(at * 22.0F, 3, 6) - 0.5F) * std::min(top.height * 20, 1.0F);
  return top;
}

ThicknessMap mound(Size size) {
  ThicknessMap map(size);
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) {
      const glm::vec2 at = (glm::vec2(x, y) + 0.5F) / static_cast<float>(size.width) - 0.5F;
      const float radius = glm::length(at) * (0.86F + 0.3F * fractal_noise(at * 4.2F, 3, 21));
      const float heap = glm::smoothstep(0.385F, 0.19F, radius);
      const float dust = glm::smoothstep(0.5F, 0.3F, radius) * fractal_noise(at * 13.0F, 4, 22);

      // Wind ripples rise gently and drop steeply.
      const float wave = glm::dot(at, glm::vec2(0.5F, 0.866F)) * 21 + 3.4F * fractal_noise(at * 5.0F, 2, 23);
      const float phase = wave * kTurn;
      const float ripple = std::sin(phase + 0.55F * std::cos(phase)) * (0.3F + smooth_noise(at * 8.0F, 24));
      const float body =
          0.5F + 0.3F * glm::smoothstep(0.3F, 0.0F, radius) + 0.12F * fractal_noise(at * 8.0F, 4, 25);
      const float thickness =
          heap * body + 0.034F * ripple * glm::smoothstep(0.0F, 0.45F, heap) + 0.13F * dust * dust;
      // Steps that the runtime cannot tell apart would only make the file larger.
      map.at(x, y) = static_cast<uint16_t>(std::lround(std::clamp(thickness, 0.0F, 0.999F) * 2048) * 32);
    }
  }
  return map;
}

}  // namespace

Preset relic() {
  Preset preset{.thickness = mound({512, 512})};
  preset.prizes.push_back({.image = std::make_shared<const Image>(photograph(448, sun_disc)), .size = 0.36});
  preset.settings.physics.auto_clear = true;
  return preset;
}

}  // namespace sandsweep::art
