#pragma once

#include <span>

#include "sim/core/prize.hpp"
#include "sim/sand/solver.hpp"

namespace sandsweep::sand {

// Each prize's bit is set where its painted mask, or else its picture's alpha, is at least half. With no
// prizes, an empty grid.
RevealMask mask_of(std::span<const Prize> prizes, Size canvas);

}  // namespace sandsweep::sand
