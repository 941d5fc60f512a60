#include "app/examples/digs/floors.hpp"

#include "app/authoring/paint/noise.hpp"
#include "app/examples/prizes/carving.hpp"

namespace sandsweep::examples {
namespace {

// One of the uneven lengths that a line is cut into.
struct Cut {
  int index;
  float from_middle;
  float inset;
};

Cut cut_at(float place, float length, float unevenness, uint32_t seed) {
  const auto start = [&](int index) {
    return (static_cast<float>(index) + unevenness * (white_noise(index, 0, seed) - 0.5F)) * length;
  };
  int index = static_cast<int>(std::floor(place / length));
  index += place < start(index) ? -1 : place >= start(index + 1) ? 1 : 0;
  return {index, place - (start(index) + start(index + 1)) / 2,
          std::min(place - start(index), start(index + 1) - place)};
}

// A border of waves between bands, and then a field of scattered crosses. `along` counts tesserae.
glm::vec3 tessera_colour(int ring, float along) {
  constexpr glm::vec3 kCream(196, 182, 156);
  constexpr glm::vec3 kBlack(58, 56, 58);
  constexpr glm::vec3 kRed(150, 78, 54);
  const int band = ring % 24;
  const float phase = glm::fract(along / 7);
  if (band == 2 || band == 10 || band == 14) return kBlack;
  if (band == 12) return phase < 0.5F ? kRed : kCream;
  if (band >= 4 && band <= 8)
    return std::abs(phase - 0.5F) * 10 < static_cast<float>(9 - band) - 0.4F ? kRed : kCream;
  return kCream;
}

}  // namespace

Footing paved(glm::vec2 at, const Paving& paving) {
  const uint32_t seed = paving.seed;
  const glm::vec2 place = turned(at, paving.turns) + paving.roughness * 2.5F * drift(at / 60.0F, 2, seed);
  const Cut course = cut_at(place.y, paving.block.y, 0.3F, seed + 8);
  const Cut block = cut_at(place.x + paving.block.x * white_noise(course.index, 0, seed + 9), paving.block.x,
                           0.6F, seed + 64 * static_cast<uint32_t>(course.index));
  const auto dice = [&](uint32_t which) { return white_noise(block.index, course.index, seed + 10 + which); };
  const float chips = paving.roughness * 4 * glm::smoothstep(0.1F, 1.0F, lumps(at / 17.0F, 3, seed + 16));
  const float inset = soft_min(course.inset, block.inset, 3 * paving.shoulder) - paving.joint / 2 - chips;
  const float tilt = glm::dot(glm::vec2(block.from_middle, course.from_middle) / paving.block,
                              glm::vec2(dice(0), dice(1)) - 0.5F);
  const float face = 0.8F + 0.1F * dice(2) +
                     paving.roughness * (0.25F * tilt + 0.1F * lumps(at / 26.0F + 9 * dice(3), 3, seed + 20));
  const glm::vec4 tint = glm::mix(paving.tints[0], paving.tints[1], dice(4));
  const glm::vec4 grime(0.65F * glm::vec3(paving.tints[0]), std::min(2.5F * paving.tints[0].a, 255.0F));
  return {paving.height * face * pillow(inset, paving.shoulder),
          glm::mix(grime, tint, std::round(3 * glm::smoothstep(-1.0F, 1.2F, inset)) / 3)};
}

Footing mosaic(glm::vec2 at) {
  constexpr float kTessera = 17;
  const glm::vec2 from_centre = at - glm::vec2(-430, 500) + 2.2F * drift(at / 45.0F, 1, 400);
  const Cut ring = cut_at(glm::length(from_centre), kTessera, 0.12F, 408);
  const float turns = std::atan2(from_centre.y, from_centre.x) / kTurn;
  const Cut piece = cut_at(turns * kTurn * kTessera * static_cast<float>(ring.index), kTessera, 0.35F,
                           64 * static_cast<uint32_t>(ring.index));
  const auto dice = [&](uint32_t which) { return white_noise(piece.index, ring.index, 410 + which); };
  const glm::vec2 own(piece.from_middle, ring.from_middle);
  const glm::vec2 skew = 0.14F * (dice(0) - 0.5F) * glm::vec2(own.y, own.x) * glm::sign(own);
  const float inset = soft_min(piece.inset + skew.x, ring.inset - skew.y, 4) - 0.6F - 0.5F * dice(1);
  const bool lost = dice(2) < 0.015F + 0.9F * glm::smoothstep(0.55F, 0.8F, lumps(at / 130.0F, 1, 420));
  const float solid = lost ? 0 : glm::smoothstep(-0.6F, 0.9F, inset);
  // The pattern keeps its count from ring to ring, so that its points line up.
  const float along = (static_cast<float>(piece.index) + 0.5F) * 38 / static_cast<float>(ring.index);
  const glm::vec3 colour = tessera_colour(ring.index + 20, along) * (0.84F + 0.2F * dice(4));
  return {kMosaicHeight * std::round(6 * solid * (0.75F + 0.25F * dice(3))) / 6,
          {solid > 0.4F ? colour : glm::vec3(84, 78, 72), 215}};
}

float bedrock(glm::vec2 at, float height, uint32_t seed) {
  constexpr float kBeds = 4;
  const float rise = kBeds * std::clamp(0.45F + 0.5F * lumps(at / 210.0F, 5, seed), 0.0F, 1.0F);
  const float bed = std::floor(rise) + glm::smoothstep(0.85F, 1.0F, glm::fract(rise));
  return height * (0.7F * bed + 0.3F * rise) / kBeds;
}

}  // namespace sandsweep::examples
