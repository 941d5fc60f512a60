#pragma once

#include "sim/core/archive.hpp"
#include "sim/sand/changing_planes.hpp"

namespace sandsweep::sand {

// Writes or reads a canvas's planes. Runs that are bare, or still as in `start`, take next to no room.
void transfer_planes(Archive& archive, ChangingPlanes& planes, const Grid<uint16_t>& start);

}  // namespace sandsweep::sand
