#include "app/authoring/document/mask_stroke.hpp"

#include <algorithm>
#include <glm/geometric.hpp>

namespace sandsweep {

PaintedMask mask_to_paint(const Prize& prize) {
  if (prize.mask) return *prize.mask;
  constexpr int kLongerSide = 256;
  const Size picture = prize.image->size();
  const int longer = std::max(picture.width, picture.height);
  PaintedMask mask({std::max(picture.width * kLongerSide / longer, 1),
                    std::max(picture.height * kLongerSide / longer, 1)});
  for (int y = 0; y < mask.height(); ++y) {
    for (int x = 0; x < mask.width(); ++x) {
      const uint8_t alpha = prize.image
                                ->at((2 * x + 1) * picture.width / (2 * mask.width()),
                                     (2 * y + 1) * picture.height / (2 * mask.height()))
                                .a;
      mask.at(x, y) = alpha >= 128 ? 255 : 0;
    }
  }
  return mask;
}

void paint_mask(PaintedMask& mask, const Placement& frame, glm::dvec2 from, glm::dvec2 to, double radius,
                bool counts) {
  const glm::dvec2 along = to - from;
  const double square = std::max(glm::dot(along, along), 1e-9);
  for (int y = 0; y < mask.height(); ++y) {
    for (int x = 0; x < mask.width(); ++x) {
      const glm::dvec2 at(frame.left + (x + 0.5) * frame.width / mask.width(),
                          frame.top + (y + 0.5) * frame.height / mask.height());
      const glm::dvec2 off = at - from - along * std::clamp(glm::dot(at - from, along) / square, 0.0, 1.0);
      if (glm::dot(off, off) <= radius * radius) mask.at(x, y) = counts ? 255 : 0;
    }
  }
}

}  // namespace sandsweep
