#pragma once

#include "sim/core/archive.hpp"
#include "sim/core/grid.hpp"
#include "sim/sand/cell.hpp"

namespace sandsweep::sand {

// Writes or reads a canvas of cells. Runs that are bare, or still as in `start`, take next to no room.
void transfer_cells(Archive& archive, Grid<Cell>& cells, const Grid<uint16_t>& start);

}  // namespace sandsweep::sand
