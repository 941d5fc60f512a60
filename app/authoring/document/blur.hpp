#pragma once

#include "sim/core/grid.hpp"

namespace sandsweep {

// Close to a Gaussian blur of that deviation, which reaches about three times as far. Beyond the grid, its
// edge repeats.
Grid<float> blurred(Grid<float> values, double deviation);

}  // namespace sandsweep
