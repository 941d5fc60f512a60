#pragma once

#include "sim/sand/changing_planes.hpp"

namespace sandsweep::sand {

// Whatever the sand's renderer can draw: a solver, or the ground under water.
class PlaneSource {
 public:
  virtual ~PlaneSource() = default;
  // Gives `planes` the size of `rect`. On the GPU this waits for it, so play never calls it.
  virtual void read(const Rect& rect, ChangingPlanes& planes) = 0;
};

}  // namespace sandsweep::sand
