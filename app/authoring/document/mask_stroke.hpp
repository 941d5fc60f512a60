#pragma once

#include <glm/vec2.hpp>

#include "sim/core/prize.hpp"

namespace sandsweep {

// The prize's painted mask, or else one made from its picture, to start from.
PaintedMask mask_to_paint(const Prize& prize);
// Draws a line with round ends. Lengths are texels of the canvas, on which the mask covers `frame`.
void paint_mask(PaintedMask& mask, const Placement& frame, glm::dvec2 from, glm::dvec2 to, double radius,
                bool counts);

}  // namespace sandsweep
