#include "app/authoring/paint/tip_shapes.hpp"

#include <algorithm>
#include <cmath>
#include <glm/glm.hpp>
#include <utility>

#include "app/authoring/paint/noise.hpp"

namespace sandsweep {
namespace {

// Each shape gives the paint, from 0 to 1, at a point of tip space. A stroke that it follows runs along x.
using Shape = float (*)(glm::vec2 at, uint32_t variant);

// 1 well inside `edge`, and 0 from there on.
float within(float distance, float edge, float softness) {
  return 1 - glm::smoothstep(edge - softness, edge, distance);
}

// Burnt wood: a splintered end that touches in patches.
float stick(glm::vec2 at, uint32_t variant) {
  const float edge = 1 - 0.25F * smooth_noise(at * 3.0F, variant);
  const float patches = smooth_noise(at * glm::vec2(5, 2), 40) + 0.5F * smooth_noise(at * 6.0F, variant + 50);
  return within(glm::length(at), edge, 0.2F) * glm::mix(0.3F, 0.85F, glm::smoothstep(0.4F, 1.1F, patches));
}

// The square end of a chalk, with chipped sides.
float block(glm::vec2 at, uint32_t variant) {
  const float edge = 1 - 0.14F * smooth_noise(at * 5.0F, variant + 60);
  return within(std::max(std::abs(at.x), std::abs(at.y)), edge, 0.12F) *
         glm::mix(0.72F, 0.92F, smooth_noise(at * 3.0F, variant + 70));
}

// A worn, slightly lumpy dome.
float crayon(glm::vec2 at, uint32_t variant) {
  return within(glm::length(at), 1 - 0.15F * smooth_noise(at * 2.5F, variant + 80), 0.15F) *
         glm::mix(0.85F, 1.0F, smooth_noise(at * 3.0F, variant + 90));
}

// Clumps of hair side by side, each dragged out along the stroke.
float bristles(glm::vec2 at, uint32_t /*variant*/) {
  constexpr int kClumps = 10;
  float paint = 0;
  for (int clump = 0; clump < kClumps; ++clump) {
    const auto random = [&](int which) { return white_noise(clump, which, 104); };
    const float across = ((static_cast<float>(clump) + 0.25F + 0.5F * random(0)) / kClumps * 2 - 1) * 0.92F;
    const glm::vec2 centre((random(1) - 0.5F) * (1 - across * across), across);
    const glm::vec2 radii(0.35F, 0.06F + 0.07F * random(2));
    paint = std::max(paint, within(glm::length((at - centre) / radii), 1, 1) * (0.5F + 0.5F * random(3)));
  }
  return paint;
}

// The walls between round pores.
float sponge(glm::vec2 at, uint32_t variant) {
  const glm::vec2 scaled = at * 3.6F;
  const glm::ivec2 home(glm::floor(scaled));
  float wall = 1;
  for (int y = home.y - 1; y <= home.y + 1; ++y) {
    for (int x = home.x - 1; x <= home.x + 1; ++x) {
      const auto random = [&](uint32_t which) { return white_noise(x, y, 110 + variant * 3 + which); };
      const float distance = glm::distance(scaled, glm::vec2(x, y) + glm::vec2(random(0), random(1)));
      wall *= 1 - within(distance, 0.42F + 0.36F * random(2), 0.36F);
    }
  }
  return wall * within(glm::length(at), 1 - 0.25F * smooth_noise(at * 2.5F, variant + 130), 0.2F);
}

// A few large drops among many small ones. Small ones are lower, so that none is a spike.
float drops(glm::vec2 at, uint32_t variant) {
  constexpr int kDrops = 14;
  constexpr float kLargest = 0.2F;
  float paint = 0;
  for (int drop = 0; drop < kDrops; ++drop) {
    const auto random = [&](int which) { return white_noise(drop, which, 140 + variant); };
    const float radius = glm::mix(0.05F, kLargest, random(0) * random(0) * random(3));
    const glm::vec2 offset = at - (glm::vec2(random(1), random(2)) * 2.0F - 1.0F) * (0.78F - radius);
    const float dome = 1 - glm::dot(offset, offset) / (radius * radius);
    paint = std::max(paint, dome * std::sqrt(radius / kLargest));
  }
  return paint;
}

template <Shape kShape>
const Tips& drawn(uint32_t variants) {
  static const Tips kTips = [&] {
    constexpr int kTipSide = 128;
    std::vector<Grid<uint8_t>> images(variants, Grid<uint8_t>({kTipSide, kTipSide}));
    for (uint32_t variant = 0; variant < variants; ++variant) {
      for (int y = 0; y < kTipSide; ++y) {
        for (int x = 0; x < kTipSide; ++x) {
          const glm::vec2 at = (glm::vec2(x, y) + 0.5F) * (2.0F / kTipSide) - 1.0F;
          images[variant].at(x, y) = static_cast<uint8_t>(std::lround(255 * kShape(at, variant)));
        }
      }
    }
    return Tips(std::move(images));
  }();
  return kTips;
}

}  // namespace

const Tips& generated_tips(TipShape shape) {
  static const Tips kNone;
  switch (shape) {
    case TipShape::kStick:
      return drawn<stick>(5);
    case TipShape::kBlock:
      return drawn<block>(5);
    case TipShape::kCrayon:
      return drawn<crayon>(3);
    case TipShape::kBristles:
      return drawn<bristles>(1);
    case TipShape::kSponge:
      return drawn<sponge>(4);
    case TipShape::kDrops:
      return drawn<drops>(7);
    case TipShape::kRound:
    case TipShape::kPour:
      break;
  }
  return kNone;
}

}  // namespace sandsweep
