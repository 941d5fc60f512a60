#pragma once

#include "sim/core/grid.hpp"

namespace sandsweep {

// The stiffness of the springs at one texel of a membrane.
struct Springs {
  double east = 0;  // To the next texel, and 0 where there is none.
  double south = 0;
  double anchor = 0;  // To height 0. Every connected part needs some.
};

// The heights at which the springs balance an upward load: Poisson's equation. A texel with no springs stays
// at 0. The time grows in proportion to the area.
Grid<double> settled_membrane(Grid<Springs> springs, Grid<double> load);

}  // namespace sandsweep
