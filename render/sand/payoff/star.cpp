#include "render/sand/payoff/star.hpp"

#include <numbers>

namespace sandsweep::sand {

Star::Star(const Prize& prize, Size canvas, double spread)
    : size(prize.size),
      angle(std::remainder(prize.angle, 360) * std::numbers::pi / 180),
      turn{std::cos(angle), std::sin(angle)} {
  constexpr int kSamples = 2000;
  const double texel = static_cast<double>(kReferenceSide) / canvas.shorter();
  const Placement frame = place(prize, canvas);
  const Place half = Place{frame.width, frame.height} * (texel / 2);
  centre = Place{frame.left, frame.top} * texel + half;
  box = half + Place{kMargin, kMargin};

  const Image& picture = *prize.image;
  Dice dice(1);
  size_t found = 0;
  for (int sample = 0; sample < kSamples; ++sample) {
    const Place share{dice.roll(), dice.roll()};
    if (picture.at(static_cast<int>(share.x * picture.width()), static_cast<int>(share.y * picture.height()))
            .a < 128)
      continue;
    const Place within = share * 2 - Place{1, 1};
    radius = std::max(radius, (within * half).length());
    reach = std::max(reach, (1 + spread) * (within * half * Place{1 / box.x, 1 / box.y}).length());
    if (found < spots.size()) spots[found++] = within * half;
  }
}

}  // namespace sandsweep::sand
