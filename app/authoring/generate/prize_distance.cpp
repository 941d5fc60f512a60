#include "app/authoring/generate/prize_distance.hpp"

#include "app/authoring/document/blur.hpp"
#include "sim/reveal/mask.hpp"

namespace sandsweep::ground {
namespace {

// In texels, to the nearest one that is on a prize, or else off them. Each texel learns the way there from
// its neighbours, in a sweep down and a sweep up.
Grid<float> distances_to(const RevealMask& mask, bool on_prize) {
  constexpr float kFar = 1e4F;
  Grid<glm::vec2> ways =
      mask.map([&](uint8_t bits) { return glm::vec2((bits != 0) == on_prize ? 0 : kFar); });
  const auto learn = [&](int x, int y, int across, int down) {
    if (x + across < 0 || x + across >= mask.width() || y + down < 0 || y + down >= mask.height()) return;
    const glm::vec2 way = ways.at(x + across, y + down) + glm::vec2(across, down);
    if (glm::dot(way, way) < glm::dot(ways.at(x, y), ways.at(x, y))) ways.at(x, y) = way;
  };
  for (const int back : {-1, 1}) {
    for (int row = 0; row < mask.height(); ++row) {
      const int y = back < 0 ? row : mask.height() - 1 - row;
      for (int x = 0; x < mask.width(); ++x) {
        for (const int across : {-1, 0, 1}) learn(x, y, across, back);
        learn(x, y, -1, 0);
      }
      for (int x = mask.width(); x-- > 0;) learn(x, y, 1, 0);
    }
  }
  return ways.map([](glm::vec2 way) { return std::min(glm::length(way), float{sand::kReferenceSide}); });
}

glm::vec4 spline_weights(float t) {
  const float u = 1 - t;
  return glm::vec4(u * u * u, 4 + t * t * (3 * t - 6), 4 + u * u * (3 * u - 6), t * t * t) / 6.0F;
}

}  // namespace

PrizeDistance::PrizeDistance(std::span<const Prize> prizes, Size canvas, float rounding) {
  constexpr double kLongestSide = 2048;
  const Size size =
      canvas.scaled(std::min<double>(texel_of(canvas), kLongestSide / std::max(canvas.width, canvas.height)));
  const RevealMask mask = mask_of(prizes, size);
  if (std::ranges::all_of(mask.values(), [](uint8_t bits) { return bits == 0; })) return;

  const float texel = texel_of(size);
  distances_ = distances_to(mask, true);
  const Grid<float> depths = distances_to(mask, false);
  for (size_t i = 0; i < size.area(); ++i) distances_.values()[i] -= depths.values()[i];
  distances_ = blurred(std::move(distances_), rounding / texel);
  float worn = 0;
  for (size_t i = 0; i < size.area(); ++i) {
    if (mask.values()[i] != 0) worn = std::max(worn, distances_.values()[i]);
  }
  // A finer canvas may find a prize between two of these texels.
  for (float& distance : distances_.values()) distance = (distance - worn - 2) * texel;
}

float PrizeDistance::at(glm::vec2 place) const {
  const glm::vec2 texel = texel_at(place, distances_.size());
  const glm::ivec2 corner(glm::floor(texel));
  const glm::vec4 across = spline_weights(texel.x - static_cast<float>(corner.x));
  const glm::vec4 down = spline_weights(texel.y - static_cast<float>(corner.y));
  float sum = 0;
  for (int j = 0; j < 4; ++j) {
    const int y = std::clamp(corner.y + j - 1, 0, distances_.height() - 1);
    for (int i = 0; i < 4; ++i)
      sum += across[i] * down[j] * distances_.at(std::clamp(corner.x + i - 1, 0, distances_.width() - 1), y);
  }
  return sum;
}

}  // namespace sandsweep::ground
