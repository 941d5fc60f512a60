#pragma once

#include <span>

#include "sim/core/prize.hpp"
#include "sim/sand/solver.hpp"

namespace sandsweep::sand {

// Each prize's bit is set where its painted mask, or else its picture's alpha, is at least half. With no
// prizes, an empty grid.
RevealMask mask_of(std::span<const Prize> prizes, Size canvas);

// The part of a canvas-sized painting that lies in the prize's frame, for Prize::mask. Any paint from a
// tenth of full thickness up counts.
std::shared_ptr<const PaintedMask> mask_from_canvas(const Prize& prize, const ThicknessMap& painted);

}  // namespace sandsweep::sand
