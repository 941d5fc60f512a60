#pragma once

#include <glm/mat2x2.hpp>
#include <glm/vec2.hpp>

#include "sim/core/rect.hpp"

namespace sandsweep {

// Where a box of the canvas has been taken: scaled, then turned about its centre, then moved. In texels.
// A handle is named by its place on the box, from -1 to 1 each way: (1, -1) was the top right corner.
struct Framing {
  static constexpr double kLargestScale = 64;

  static Framing around(const Rect& box);

  [[nodiscard]] glm::dvec2 centre() const { return origin + shift; }
  // Exact at quarter turns.
  [[nodiscard]] glm::dmat2 turn() const;
  [[nodiscard]] glm::dvec2 handle(glm::dvec2 which) const;
  // Where a point of the untouched canvas goes.
  [[nodiscard]] glm::dvec2 carry(glm::dvec2 point) const;
  // The texels that it covers, also off the canvas.
  [[nodiscard]] Rect bounds() const;
  [[nodiscard]] bool holds(glm::dvec2 point) const;

  // By whole texels. `constrained` keeps to a multiple of 45°.
  [[nodiscard]] Framing moved(glm::dvec2 by, bool constrained = false) const;
  // Drags a handle, while the opposite one, or else the centre, stays. Dragged past that, the box flips.
  [[nodiscard]] Framing stretched(glm::dvec2 which, glm::dvec2 to, bool keep_shape, bool about_centre) const;
  // Clockwise. `in_steps` ends on a multiple of 15°.
  [[nodiscard]] Framing turned(double by_degrees, bool in_steps = false) const;
  // As it is seen on the canvas, however it is turned.
  [[nodiscard]] Framing flipped(bool left_and_right) const;
  // With its scale in range. If it lies square to the canvas, its sides are moved onto the edges of texels,
  // so that nothing is blurred that need not be.
  [[nodiscard]] Framing settled() const;

  bool operator==(const Framing&) const = default;

  glm::dvec2 origin{};  // The untouched box's centre, and its size.
  glm::dvec2 size{1};
  glm::dvec2 shift{};
  glm::dvec2 scale{1};  // Negative mirrors it.
  double degrees = 0;   // From -180 to 180.
};

}  // namespace sandsweep
