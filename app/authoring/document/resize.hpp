#pragma once

#include "sim/core/grid.hpp"

// Shrinking averages areas, so that fine grain keeps its mean. Enlarging interpolates.
namespace sandsweep {

Grid<uint16_t> resized(const Grid<uint16_t>& levels, Size size);
Grid<uint8_t> resized(const Grid<uint8_t>& levels, Size size);

}  // namespace sandsweep
