#pragma once

#include "sim/core/touch.hpp"

namespace sandsweep {

// Gives each stroke one sample a tick, at the tick's start, and ends strokes that were left open.
// A recording passes through with the same effect on every tick.
Gesture resample(const Gesture& gesture);

}  // namespace sandsweep
