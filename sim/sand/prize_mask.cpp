#include "sim/sand/prize_mask.hpp"

namespace sandsweep::sand {

RevealMask mask_of(std::span<const Prize> prizes, Size canvas) {
  if (prizes.empty()) return {};
  RevealMask mask(canvas);
  for (const Prize& prize : prizes) {
    const Image& image = *prize.image;
    const Placement at = place(prize, canvas);
    for (int y = 0; y < canvas.height; ++y) {
      const double row = (y + 0.5 - at.top) * image.height() / at.height;
      if (row < 0 || row >= image.height()) continue;
      for (int x = 0; x < canvas.width; ++x) {
        const double column = (x + 0.5 - at.left) * image.width() / at.width;
        if (column < 0 || column >= image.width()) continue;
        if (image.at(static_cast<int>(column), static_cast<int>(row)).a >= 128) mask.at(x, y) = 1;
      }
    }
  }
  return mask;
}

}  // namespace sandsweep::sand
