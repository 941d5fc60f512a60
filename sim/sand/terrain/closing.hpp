#pragma once

#include "sim/core/grid.hpp"

namespace sandsweep::sand {

// Raises `heights` to the lowest that the round tip of a bristle can get, as it is lowered over each texel.
// That is their morphological closing by a paraboloid, which rises by `rise` at `reach` texels from its
// middle, and ends there. A texel's result depends on those within twice that reach.
void close_gaps(Grid<uint16_t>& heights, int reach, int rise);

}  // namespace sandsweep::sand
