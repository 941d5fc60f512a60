#include "sim/reveal/mask.hpp"

#include <algorithm>

#include "sim/core/pose.hpp"

namespace sandsweep {
namespace {

template <typename Texel, typename Level>
void stamp(const Grid<Texel>& source, const Level& level, const Pose& pose, uint16_t bit, RevealMask& mask) {
  const Placement& frame = pose.frame();
  const Rect texels = pose.texels().clipped(Rect::of(mask.size()));
  for (int y = texels.top; y < texels.bottom; ++y) {
    for (int x = texels.left; x < texels.right; ++x) {
      const ImagePoint at = pose.unturned(x + 0.5, y + 0.5);
      const double row = (at.y - frame.top) * source.height() / frame.height;
      const double column = (at.x - frame.left) * source.width() / frame.width;
      if (row < 0 || row >= source.height() || column < 0 || column >= source.width()) continue;
      if (level(source.at(static_cast<int>(column), static_cast<int>(row))) >= 128) mask.at(x, y) |= bit;
    }
  }
}

}  // namespace

RevealMask mask_of(std::span<const Prize> prizes, Size canvas) {
  if (prizes.empty()) return {};
  RevealMask mask(canvas);
  for (size_t index = 0; index < std::min(prizes.size(), kMaxBuried); ++index) {
    const Prize& prize = prizes[index];
    const auto bit = static_cast<uint16_t>(1U << index);
    if (prize.mask) {
      stamp(
          *prize.mask, [](uint8_t level) { return level; }, Pose(prize, canvas), bit, mask);
    } else {
      stamp(
          *prize.image, [](Pixel<uint8_t> pixel) { return pixel.a; }, Pose(prize, canvas), bit, mask);
    }
  }
  return mask;
}

}  // namespace sandsweep
