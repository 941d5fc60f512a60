#pragma once

#include <span>

#include "sim/core/prize.hpp"
#include "sim/sand/solver.hpp"

namespace sandsweep::sand {

// The texels where some prize is at least half opaque. With no prizes, an empty grid.
RevealMask mask_of(std::span<const Prize> prizes, Size canvas);

}  // namespace sandsweep::sand
