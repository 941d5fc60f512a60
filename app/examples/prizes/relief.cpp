#include "app/examples/prizes/relief.hpp"

#include <algorithm>
#include <glm/glm.hpp>

namespace sandsweep::examples {
namespace {

constexpr int kOversampling = 2;

float height_at(const Grid<Surface>& surfaces, glm::ivec2 at) {
  at = glm::clamp(at, 0, surfaces.width() - 1);
  return std::max(surfaces.at(at.x, at.y).height, 0.0F);
}

// A studio: one large warm lamp, a cool fill opposite, and a dim ceiling. The lamp's hard edge and the dark
// band under the ceiling are what make metal look polished.
glm::vec3 surroundings(glm::vec3 toward, float gloss) {
  const auto lamp = [&](glm::vec3 place, float focus) {
    return std::pow(std::max(glm::dot(toward, glm::normalize(place)), 0.0F), focus);
  };
  const float ceiling =
      0.05F + 0.33F * glm::smoothstep(0.35F, 0.8F, toward.z) + 0.2F * glm::smoothstep(-0.1F, -0.5F, toward.z);
  const float bulb = glm::smoothstep(0.3F, 0.5F, lamp({-0.5F, -0.55F, 0.67F}, 30));
  return glm::vec3(ceiling) +
         glm::vec3(1.0F, 0.95F, 0.85F) * (1.25F * lamp({-0.55F, -0.6F, 0.6F}, 4) + 4 * gloss * bulb) +
         glm::vec3(0.55F, 0.62F, 0.75F) * lamp({0.7F, 0.6F, 0.3F}, 7);
}

// How open a point is to the sky, with more weight toward the lamp.
float openness(const Grid<Surface>& surfaces, glm::ivec2 at, float step) {
  constexpr int kRays = 20;
  const float height = height_at(surfaces, at);
  float blocked = 0;
  for (int ray = 0; ray < kRays; ++ray) {
    const float angle = 2.4F * static_cast<float>(ray);
    const glm::vec2 toward(std::cos(angle), std::sin(angle));
    const float away = 0.006F + 0.0022F * static_cast<float>(ray);
    const float rise = height_at(surfaces, at + glm::ivec2(toward * away / step)) - height;
    blocked += std::clamp(rise / away, 0.0F, 1.0F) * (1 - 0.6F * (toward.x + toward.y));
  }
  return std::max(1 - 2.1F * blocked / kRays, 0.12F);
}

glm::vec3 shade(const Grid<Surface>& surfaces, glm::ivec2 at, float step) {
  const Material& material = surfaces.at(at.x, at.y).material;
  const auto rise = [&](glm::ivec2 by) {
    return height_at(surfaces, at + by) - height_at(surfaces, at - by);
  };
  const glm::vec3 normal = glm::normalize(glm::vec3(-rise({1, 0}), -rise({0, 1}), 2 * step));
  const glm::vec3 mirrored = surroundings(glm::reflect(glm::vec3(0, 0, -1), normal), material.gloss);
  const float lit =
      0.3F + 0.95F * std::max(glm::dot(normal, glm::normalize(glm::vec3(-0.5F, -0.55F, 0.67F))), 0.0F);
  const glm::vec3 stone = material.colour * lit + 0.16F * material.gloss * glm::max(mirrored - 0.6F, 0.0F);
  const glm::vec3 metal =
      material.colour * (mirrored * 0.88F + 0.05F * lit) + 0.08F * glm::max(mirrored - 1.2F, 0.0F);
  return glm::mix(stone, metal, material.metal) * openness(surfaces, at, step) + material.glow;
}

}  // namespace

Image photograph(int side, const std::function<Surface(glm::vec2)>& shape) {
  const int fine = side * kOversampling;
  const float step = 2 / static_cast<float>(fine);
  Grid<Surface> surfaces({fine, fine});
  for (int y = 0; y < fine; ++y) {
    for (int x = 0; x < fine; ++x) surfaces.at(x, y) = shape((glm::vec2(x, y) + 0.5F) * step - 1.0F);
  }

  Image image({side, side});
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) {
      glm::vec4 sum(0);
      for (int part = 0; part < kOversampling * kOversampling; ++part) {
        const glm::ivec2 at =
            glm::ivec2(x, y) * kOversampling + glm::ivec2(part % kOversampling, part / kOversampling);
        if (height_at(surfaces, at) > 0)
          sum += glm::vec4(1.0F - glm::exp(-1.5F * shade(surfaces, at, step)), 1);
      }
      if (sum.a == 0) continue;
      const glm::vec3 colour = glm::pow(glm::vec3(sum) / sum.a, glm::vec3(1 / 2.2F));
      const glm::u8vec4 bytes(
          glm::round(255.0F * glm::vec4(colour, sum.a / (kOversampling * kOversampling))));
      image.at(x, y) = {bytes.r, bytes.g, bytes.b, bytes.a};
    }
  }
  return image;
}

}  // namespace sandsweep::examples
