#include "sim/reveal/mask.hpp"

#include <algorithm>

namespace sandsweep {
namespace {

template <typename Texel, typename Level>
void stamp(const Grid<Texel>& source, const Level& level, const Placement& at, uint8_t bit,
           RevealMask& mask) {
  for (int y = 0; y < mask.height(); ++y) {
    const double row = (y + 0.5 - at.top) * source.height() / at.height;
    if (row < 0 || row >= source.height()) continue;
    for (int x = 0; x < mask.width(); ++x) {
      const double column = (x + 0.5 - at.left) * source.width() / at.width;
      if (column < 0 || column >= source.width()) continue;
      if (level(source.at(static_cast<int>(column), static_cast<int>(row))) >= 128) mask.at(x, y) |= bit;
    }
  }
}

}  // namespace

RevealMask mask_of(std::span<const Prize> prizes, Size canvas) {
  if (prizes.empty()) return {};
  RevealMask mask(canvas);
  for (size_t index = 0; index < std::min(prizes.size(), kMaxPrizes); ++index) {
    const Prize& prize = prizes[index];
    const auto bit = static_cast<uint8_t>(1U << index);
    if (prize.mask) {
      stamp(
          *prize.mask, [](uint8_t level) { return level; }, place(prize, canvas), bit, mask);
    } else {
      stamp(
          *prize.image, [](Pixel<uint8_t> pixel) { return pixel.a; }, place(prize, canvas), bit, mask);
    }
  }
  return mask;
}

}  // namespace sandsweep
