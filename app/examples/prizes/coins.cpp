#include <algorithm>

#include "app/authoring/generate/ground.hpp"
#include "app/examples/prizes/carving.hpp"
#include "app/examples/prizes/curve.hpp"
#include "app/examples/prizes/materials.hpp"
#include "app/examples/prizes/prizes.hpp"
#include "app/examples/prizes/script.hpp"

namespace sandsweep::examples {
namespace {

constexpr float kCoinField = 0.09F;

// What a die raises from the field: the highest of its parts.
struct Die {
  float height = 0;

  void raise(float base, float rise, float profile) {
    if (profile > 0) height = std::max(height, base * std::min(4 * profile, 1.0F) + rise * profile);
  }
  void wire(float base, float distance, float radius) { raise(base, radius, rounded(distance, radius)); }
  void leaf(float base, glm::vec2 at, float turns, glm::vec2 radii) {
    const glm::vec2 own = turned(at, -turns);
    raise(base, 0.8F * radii.x,
          dome({std::abs(own.x) + 0.35F * radii.x * std::abs(own.y) / radii.y, own.y}, radii));
  }
  void beads(glm::vec2 at, float radius, int count) {
    wire(0.005F, std::hypot(Sector(at, count).aside, glm::length(at) - radius), 0.033F);
  }
  // Letters around the rim, in the given sectors of 22.
  void legend(glm::vec2 at, int first, int last) {
    const Sector place(at, 22);
    if (place.index < first || place.index > last) return;
    const glm::vec2 own(place.aside / 0.058F, (0.69F - glm::length(at)) / 0.068F);
    wire(0.008F, 0.06F * distance_to_letter(own, place.index * 5), 0.019F);
  }
};

// Hammered by hand: the blank is not round, and it split at the edge.
Surface struck(glm::vec2 at, const Die& die, const Material& metal, uint32_t seed) {
  const glm::vec2 heading = glm::normalize(at + 0.0001F);
  const float split = line(ground::lumps(heading * 0.8F + 0.4F * at, 1, seed + 4) - 0.35F, 0.05F);
  const float inset =
      0.92F + 0.045F * ground::lumps(heading * 1.1F, 2, seed) - 0.05F * split - glm::length(at);
  if (inset <= 0) return {};
  const float lip = 0.022F * glm::smoothstep(0.2F, 0.05F, inset);
  return {(kCoinField + lip + die.height) * pillow(inset, 0.07F), metal};
}

void kings_head(Die& die, glm::vec2 at) {
  static const Curve profile(
      {{0.18F, -0.5F},   {0.3F, -0.37F},   {0.345F, -0.22F}, {0.34F, -0.15F}, {0.4F, -0.06F},
       {0.465F, 0.045F}, {0.44F, 0.085F},  {0.38F, 0.1F},    {0.385F, 0.14F}, {0.405F, 0.175F},
       {0.355F, 0.205F}, {0.39F, 0.24F},   {0.36F, 0.285F},  {0.38F, 0.36F},  {0.32F, 0.42F},
       {0.2F, 0.41F},    {0.13F, 0.45F},   {0.14F, 0.56F},   {0.19F, 0.68F},  {0, 0.63F},
       {-0.2F, 0.63F},   {-0.31F, 0.56F},  {-0.24F, 0.38F},  {-0.25F, 0.22F}, {-0.38F, 0.09F},
       {-0.46F, -0.13F}, {-0.42F, -0.38F}, {-0.25F, -0.55F}, {-0.02F, -0.59F}},
      Curve::Ends::kJoined);
  static const Curve hairline({{0.3F, -0.4F},
                               {0.14F, -0.27F},
                               {0.05F, -0.08F},
                               {-0.1F, 0.05F},
                               {-0.25F, 0.25F},
                               {-0.5F, -0.1F},
                               {-0.3F, -0.58F},
                               {0.08F, -0.61F}},
                              Curve::Ends::kJoined);
  const auto swell = [&](glm::vec2 centre, glm::vec2 radii) {
    return glm::smoothstep(1.0F, 0.0F, glm::length((at - centre) / radii));
  };
  const float inset = profile.inset(at);
  const float flesh =
      0.03F * swell({0.14F, 0.07F}, {0.24F, 0.24F}) + 0.02F * swell({0.12F, 0.28F}, {0.3F, 0.14F}) -
      0.04F * swell({0.26F, -0.11F}, {0.13F, 0.085F}) + 0.018F * swell({0.37F, 0.05F}, {0.06F, 0.05F}) -
      0.02F * swell({0.33F, 0.205F}, {0.09F, 0.025F}) - 0.03F * swell({0, 0.43F}, {0.3F, 0.12F});
  die.raise(0, 0.045F + 0.045F * glm::smoothstep(0.0F, 0.3F, inset) + flesh, pillow(inset, 0.045F));
  die.leaf(0.035F, at - glm::vec2(0.25F, -0.105F), 0.25F, {0.028F, 0.06F});

  const glm::vec2 crown = at - glm::vec2(-0.28F, -0.4F) + 0.05F * ground::drift(at * 6.0F, 1, 301);
  const float locks = std::abs(std::sin(std::atan2(crown.y, crown.x) * 9 + 13 * glm::length(crown)));
  die.raise(0, 0.085F + 0.028F * locks, pillow(hairline.inset(at), 0.09F));
  die.wire(0.1F, glm::length((at - glm::vec2(-0.03F, 0.02F)) / glm::vec2(0.7F, 1)) - 0.06F, 0.026F);
  for (int pair = 0; pair < 5; ++pair) {
    const glm::vec2 stem =
        glm::mix(glm::vec2(-0.3F, 0), glm::vec2(0.1F, -0.5F), static_cast<float>(pair) / 4);
    die.leaf(0.105F, at - stem - glm::vec2(0.045F, 0.025F), 0.19F, {0.04F, 0.095F});
    die.leaf(0.105F, at - stem + glm::vec2(0.035F, 0.035F), 0.03F, {0.04F, 0.095F});
  }
}

void owl(Die& die, glm::vec2 at) {
  const glm::vec2 body = turned(at - glm::vec2(0, 0.12F), -0.06F);
  die.raise(0.01F, 0.1F + 0.018F * pimples(body * 13.0F, 1, 310), dome(body, {0.27F, 0.42F}));
  const glm::vec2 wing = turned(at - glm::vec2(-0.17F, 0.2F), -0.085F);
  const float quills = std::abs(std::sin(wing.x / (0.75F - wing.y) * 42));
  die.raise(0.04F, 0.08F + 0.022F * quills, dome(wing, {0.17F - 0.16F * wing.y, 0.47F}));

  const glm::vec2 face = at - glm::vec2(0.12F, -0.36F);
  const glm::vec2 eye(std::abs(face.x) - 0.135F, face.y);
  die.raise(0.02F, 0.08F, pillow(1 - glm::length(face / glm::vec2(0.31F, 0.25F)), 0.5F));
  die.wire(0.1F, glm::length(eye) - 0.108F, 0.026F);
  die.wire(0.09F, glm::length(eye), 0.058F);
  die.leaf(0.11F, face - glm::vec2(0, 0.12F), 0, {0.04F, 0.09F});
  for (const float leg : {0.02F, 0.17F}) {
    die.wire(0.015F, distance_to_segment(at, {leg, 0.4F}, {leg + 0.04F, 0.64F}), 0.032F);
    die.wire(0.01F, distance_to_segment(at, {leg - 0.03F, 0.66F}, {leg + 0.14F, 0.65F}), 0.024F);
  }
  die.wire(0.005F, distance_to_segment(at, {-0.42F, -0.55F}, {-0.47F, -0.2F}), 0.017F);
  die.leaf(0.01F, at - glm::vec2(-0.56F, -0.3F), 0.09F, {0.06F, 0.17F});
  die.leaf(0.01F, at - glm::vec2(-0.34F, -0.36F), -0.08F, {0.055F, 0.16F});
  die.wire(0.005F, glm::distance(at, glm::vec2(-0.47F, -0.16F)), 0.048F);
}

void galley(Die& die, glm::vec2 at) {
  static const Curve keel({{-0.4F, -0.2F},
                           {-0.55F, -0.2F},
                           {-0.58F, 0.02F},
                           {-0.35F, 0.2F},
                           {0.05F, 0.24F},
                           {0.42F, 0.18F},
                           {0.58F, 0},
                           {0.6F, -0.18F}});
  const auto [distance, along] = keel.nearest(at);
  const float beam = 0.025F + 0.085F * glm::smoothstep(0.45F, 0.1F, std::abs(along - 0.56F));
  die.raise(0.01F, 0.7F * beam - 0.012F * line(distance, 0.016F), rounded(distance, beam));
  for (int oar = 0; oar < 7; ++oar) {
    const float x = -0.3F + 0.11F * static_cast<float>(oar);
    die.wire(0.07F, glm::distance(at, glm::vec2(x, 0.12F)), 0.042F);
    die.wire(0.06F * glm::smoothstep(0.42F, 0.28F, at.y),
             distance_to_segment(at, {x + 0.02F, 0.25F}, {x - 0.08F, 0.46F}), 0.02F);
  }
  const glm::vec2 sail(at.x - 0.09F * rounded(at.y + 0.27F, 0.3F) + 0.03F,
                       at.y + 0.27F + 0.25F * at.x * at.x);
  die.raise(0.01F, 0.05F - 0.25F * sail.x * sail.x + 0.012F * std::abs(std::sin(sail.x * 26)),
            pillow(std::min(0.3F - std::abs(sail.x), 0.22F - std::abs(sail.y)), 0.05F));
  die.wire(0.03F, std::hypot(sail.y + 0.23F, std::max(std::abs(sail.x) - 0.36F, 0.0F)), 0.024F);
  die.wire(0.005F, distance_to_segment(at, {0, -0.66F}, {0, 0.15F}), 0.026F);
  if (glm::length(at) < 0.74F) die.wire(0.005F, at.y - 0.58F + 0.04F * std::abs(std::sin(at.x * 15)), 0.022F);
}

void barley(Die& die, glm::vec2 at) {
  const glm::vec2 half(std::abs(at.x), at.y);
  die.wire(0.01F, distance_to_segment(at, {0, 0.7F}, {0, 0}), 0.028F);
  for (int row = 0; row < 6; ++row) {
    const float y = 0.36F - 0.14F * static_cast<float>(row);
    const float out = 0.125F - 0.008F * static_cast<float>(row);
    die.leaf(0.03F, half - glm::vec2(out, y), 0.09F, {0.072F, 0.135F});
    die.leaf(0.06F, half - glm::vec2(0, y - 0.06F), 0, {0.055F, 0.1F});
    die.wire(0.004F,
             distance_to_segment(half, {out, y}, {out + 0.25F - 0.025F * static_cast<float>(row), y - 0.36F}),
             0.015F);
  }
  die.leaf(0.01F, half - glm::vec2(0.22F, 0.55F), 0.19F, {0.06F, 0.22F});
}

}  // namespace

Surface king_coin(glm::vec2 at) {
  const glm::vec2 centred = at - glm::vec2(0.025F, -0.015F);
  Die die;
  kings_head(die, centred * 1.04F);
  die.beads(centred, 0.835F, 66);
  die.legend(centred, 2, 8);
  die.legend(centred, 14, 20);
  return struck(at, die, gold(0.4F * at), 320);
}

Surface owl_coin(glm::vec2 at) {
  Die die;
  owl(die, at);
  die.legend(at * 1.1F, 5, 7);
  return struck(at, die, silver(0.4F * at), 330);
}

Surface galley_coin(glm::vec2 at) {
  const glm::vec2 centred = at + glm::vec2(0.04F, 0.02F);
  Die die;
  galley(die, centred);
  die.beads(centred, 0.8F, 60);
  return struck(at, die, silver(0.4F * at + 3.0F), 340);
}

Surface barley_coin(glm::vec2 at) {
  const glm::vec2 centred = at - glm::vec2(0.01F, 0.04F);
  Die die;
  barley(die, centred);
  die.beads(centred, 0.83F, 56);
  die.legend(centred, 4, 7);
  die.legend(centred, 15, 18);
  return struck(at, die, gold(0.4F * at + 5.0F), 350);
}

// Cast, and not struck, so it is round. A cord went through it.
Surface holed_coin(glm::vec2 at) {
  const float from_hole = ground::soft_max(std::abs(at.x), std::abs(at.y), 0.05F) - 0.19F;
  const float from_rim = 0.95F - glm::length(at);
  const float inset = std::min(from_hole, from_rim);
  if (inset <= 0) return {};
  Die die;
  die.raise(0, 0.04F, pillow(std::max(0.075F - from_hole, 0.14F - from_rim), 0.03F));
  const int side = Sector(at, 4).index;
  const glm::vec2 own = at - turned({0, -0.535F}, static_cast<float>(side) / 4);
  die.raise(0, 0.04F, pillow(0.036F - 0.16F * distance_to_letter(own / 0.16F, 5 * side), 0.028F));
  return {(0.07F + die.height) * pillow(inset, 0.035F), bronze(at)};
}

}  // namespace sandsweep::examples
