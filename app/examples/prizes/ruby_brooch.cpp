#include <algorithm>
#include <vector>

#include "app/authoring/paint/noise.hpp"
#include "app/examples/prizes/carving.hpp"
#include "app/examples/prizes/materials.hpp"
#include "app/examples/prizes/prizes.hpp"

namespace sandsweep::examples {
namespace {

struct Facet {
  glm::vec3 normal;
  float distance;  // From the centre.
};

// A round brilliant of radius 1, with its girdle at height 0.
std::vector<Facet> brilliant_cut() {
  std::vector<Facet> facets{{{0, 0, 1}, 0.31F}};
  const auto ring = [&](int count, float phase, float degrees, float radius, float height) {
    const float tilt = glm::radians(degrees);
    for (int i = 0; i < count; ++i) {
      const glm::vec2 out = turned({1, 0}, (static_cast<float>(i) + phase) / static_cast<float>(count));
      const glm::vec3 normal(out * std::sin(tilt), std::cos(tilt));
      facets.push_back({normal, glm::dot(normal, glm::vec3(out * radius, height))});
    }
  };
  ring(8, 0, 34.5F, 1, 0);
  ring(8, 0.5F, 21, 0.507F, 0.31F);
  ring(16, 0.5F, 42, 0.981F, 0);
  ring(8, 0, 139.2F, 1, 0);
  ring(16, 0.5F, 137.8F, 0.981F, 0);
  return facets;
}

// A jeweller's booth: patches of light and dark, so that neighbouring facets differ.
float booth(glm::vec3 toward) {
  const float patch = smooth_noise(glm::vec2(toward) * 3.1F + 7.0F, 90);
  return toward.z < 0 ? 0.02F + 0.14F * patch : 0.02F + 5 * std::pow(patch, 6.0F) + 0.12F * patch;
}

// Follows the eye's ray through the stone, and sums the light at each facet that it leaves by.
float light_through(const std::vector<Facet>& facets, glm::vec3 at, glm::vec3 entry, float index) {
  glm::vec3 ray = glm::refract(glm::normalize(glm::vec3(0.05F, 0.08F, -1)), entry, 1 / index);
  float light = 0;
  float left = 1;
  for (int bounce = 0; bounce < 6 && left > 0.1F; ++bounce) {
    float nearest = 4;
    glm::vec3 normal = entry;
    for (const Facet& facet : facets) {
      const float closing = glm::dot(ray, facet.normal);
      const float gap = facet.distance - glm::dot(at, facet.normal);
      if (closing <= 0 || gap >= nearest * closing) continue;
      nearest = gap / closing;
      normal = facet.normal;
    }
    at += ray * nearest;
    const glm::vec3 out = glm::refract(ray, -normal, index);
    if (out != glm::vec3(0)) {
      light += 0.7F * left * booth(out);
      left *= 0.3F;
    }
    ray = glm::reflect(ray, normal);
  }
  return light;
}

// `across` runs from -1 to 1 over the stone. `fire` is how far it parts the colours.
void set_stone(Carving& top, glm::vec2 across, float base, float size, glm::vec3 tint, float fire) {
  static const std::vector<Facet> facets = brilliant_cut();
  if (glm::length(across) > 1) return;
  const auto height_under = [&](const Facet& facet) {
    return facet.normal.z > 0 ? (facet.distance - glm::dot(glm::vec2(facet.normal), across)) / facet.normal.z
                              : 1;
  };
  const Facet& entry = *std::min_element(facets.begin(), facets.end(), [&](const Facet& a, const Facet& b) {
    return height_under(a) < height_under(b);
  });
  const float height = height_under(entry);
  const auto light = [&](float index) {
    return light_through(facets, {across, height}, entry.normal, index);
  };
  const glm::vec3 inside =
      fire > 0 ? glm::vec3(light(2.3F - fire), light(2.3F), light(2.3F + fire)) : glm::vec3(light(2));
  top.lay(base, size, height, {tint * 0.02F, 0, 0.35F, tint * inside + 0.005F * inside * inside * inside});
}

}  // namespace

Surface ruby_brooch(glm::vec2 at) {
  constexpr int kDiamonds = 14;
  const float radius = glm::length(at);
  const Material metal = gold(at);
  Carving top;
  top.lay(0.02F, 0.02F, rounded(radius, 0.8F), metal);

  const Sector petal(at, kDiamonds);
  const glm::vec2 around = turned(at, -static_cast<float>(petal.index) / kDiamonds) + glm::vec2(0, 0.765F);
  top.wire(0.05F, glm::length(around) - 0.162F, 0.022F, metal);
  top.wire(0.095F, std::hypot(Sector(around, 6).aside, glm::length(around) - 0.152F), 0.022F, metal);
  set_stone(top, turned(around, static_cast<float>(petal.index) / kDiamonds) / 0.15F, 0.07F, 0.15F,
            {2.1F, 2.2F, 2.4F}, 0.07F);
  top.wire(0.04F, std::hypot(Sector(at, kDiamonds, 0.5F).aside, radius - 0.925F), 0.048F, metal);

  top.wire(0.09F, std::hypot(Sector(at, 56).aside, radius - 0.575F), 0.029F, metal);
  top.wire(0.11F, radius - 0.535F, 0.022F, metal);
  set_stone(top, turned(at, 0.0625F) / 0.53F, 0.13F, 0.53F, {0.8F, 0.002F, 0.022F}, 0);
  top.lay(0.15F, 0.07F, dome({Sector(at, 8).aside, radius - 0.515F}, {0.03F, 0.058F}), metal);
  return top;
}

}  // namespace sandsweep::examples
