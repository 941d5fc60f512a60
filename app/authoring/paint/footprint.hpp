#pragma once

#include <glm/mat2x2.hpp>
#include <glm/vec2.hpp>
#include <vector>

#include "app/authoring/paint/dab_kernels.hpp"

namespace sandsweep {

// The texels that one dab can touch, row by row. Rows are widened to whole vectors, so they may pass the
// right edge of the canvas, though never that of a tile.
class Footprint {
 public:
  // Covers the part of tip space that is within both the circle of `reach` and the box out to `corner`.
  void cover(glm::vec2 centre, const glm::mat2& axes, float reach, glm::vec2 corner, Size canvas);

  [[nodiscard]] const Rect& box() const { return box_; }
  // That of row `y`, followed by those below it.
  [[nodiscard]] const kernels::Span* spans_from(int y) const { return spans_.data() + (y - box_.top); }

 private:
  Rect box_;
  std::vector<kernels::Span> spans_;
};

}  // namespace sandsweep
