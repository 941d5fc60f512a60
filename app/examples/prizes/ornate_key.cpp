#include <algorithm>

#include "app/authoring/paint/noise.hpp"
#include "app/examples/prizes/carving.hpp"
#include "app/examples/prizes/materials.hpp"
#include "app/examples/prizes/prizes.hpp"

namespace sandsweep::examples {
namespace {

// A wire that curls inward from `radius`, and ends in a bead.
void scroll(Carving& top, glm::vec2 at, float radius, const Material& metal) {
  const float heading = glm::fract(std::atan2(at.y, at.x) / kTurn);
  for (const float turns : {heading, heading + 1}) {
    if (turns < 1.45F)
      top.wire(0.04F, glm::length(at) - radius * (1 - 0.52F * turns), 0.026F - 0.005F * turns, metal);
  }
  top.wire(0.045F, glm::length(at), 0.036F, metal);
}

void bow(Carving& top, glm::vec2 at, const Material& metal) {
  const float radius = glm::length(at);
  // Four hearts, each of two scrolls.
  const glm::vec2 quarter = turned(at, -static_cast<float>(Sector(at, 4).index) / 4);
  const glm::vec2 half(std::abs(quarter.x), quarter.y);
  scroll(top, turned((half - glm::vec2(0.103F, -0.272F)) * glm::vec2(-1, 1), -0.58F), 0.108F, metal);
  top.lay(0.06F, 0.04F, dome(half + glm::vec2(0, 0.42F), {0.03F, 0.055F}), metal);
  top.wire(0.055F, glm::length(quarter + glm::vec2(0, 0.13F)) - 0.272F, 0.03F, metal);
  top.wire(0.03F, radius - 0.24F + 0.5F * half.x, 0.02F, metal);
  top.wire(0.065F, std::hypot(Sector(at, 20).aside, radius - 0.16F), 0.025F, metal);
  top.wire(0.08F, radius - 0.122F, 0.018F, metal);
  top.lay(0.075F, 0.085F, rounded(radius, 0.115F), sapphire(at / 0.115F));
}

void shank(Carving& top, glm::vec2 at, const Material& metal) {
  if (at.y > -0.2F && at.y < 0.93F) {
    const float twisted = glm::smoothstep(0.1F, 0.12F, at.y) * glm::smoothstep(0.48F, 0.46F, at.y);
    const float rope = std::abs(std::sin(at.y * 42 + std::asin(std::clamp(at.x / 0.07F, -1.0F, 1.0F)) * 2));
    top.wire(0.04F, at.x, 0.05F + 0.016F * twisted * rope, metal);
  }
  // Turned collars: how far down each is, then its half width and half length.
  for (const glm::vec3 collar : {glm::vec3(-0.085F, 0.1F, 0.024F),
                                 {-0.01F, 0.092F, 0.062F},
                                 {0.06F, 0.085F, 0.018F},
                                 {0.095F, 0.072F, 0.018F},
                                 {0.485F, 0.078F, 0.02F},
                                 {0.525F, 0.088F, 0.024F},
                                 {0.905F, 0.07F, 0.018F},
                                 {0.945F, 0.056F, 0.05F}}) {
    top.lay(0.04F, collar.y, dome(at - glm::vec2(0, collar.x), {collar.y, collar.z}), metal);
  }
}

void bit(Carving& top, glm::vec2 at, const Material& metal) {
  const auto outside = [](glm::vec2 from_centre, glm::vec2 half) {
    return std::max(std::abs(from_centre.x) - half.x, std::abs(from_centre.y) - half.y);
  };
  const glm::vec2 folded(at.x, std::abs(at.y));
  const float inside =
      std::min({-outside(at, {0.16F, 0.145F}), outside(at - glm::vec2(0.15F, 0), {0.07F, 0.02F}),
                outside(folded - glm::vec2(0.15F, 0.083F), {0.045F, 0.016F}),
                outside(at + glm::vec2(0.02F, 0), {0.016F, 0.075F}),
                outside(at + glm::vec2(0.02F, 0), {0.058F, 0.016F})});
  top.lay(0.03F, 0.02F, std::min(inside / 0.018F, 1.0F), metal);
}

}  // namespace

Surface ornate_key(glm::vec2 at) {
  at = turned(at, -0.05F);
  Material metal = gold(at);
  const float verdigris = glm::smoothstep(0.64F, 0.8F, fractal_noise(at * 13.0F, 4, 100));
  metal = {glm::mix(metal.colour * glm::vec3(0.8F, 0.84F, 1.1F), glm::vec3(0.06F, 0.2F, 0.15F), verdigris),
           1 - verdigris, 0.9F};
  Carving top;
  bow(top, at + glm::vec2(0, 0.52F), metal);
  shank(top, at, metal);
  bit(top, at - glm::vec2(0.18F, 0.72F), metal);
  if (top.height > 0 && top.material.metal > 0) top.height += 0.004F * fractal_noise(at * 30.0F, 3, 101);
  return top;
}

}  // namespace sandsweep::examples
