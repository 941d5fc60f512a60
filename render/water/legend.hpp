#pragma once

#include "render/draw_options.hpp"
#include "sim/water/physics.hpp"

namespace sandsweep::water {

// What the two ends of the ramp stand for. It follows from the scene, so it keeps still during play.
struct Legend {
  double least;
  double most;
  const char* unit;
};

// `view` is kDensity, kPressure or kSpeed.
Legend legend_of(View view, const Physics& physics);

// The colour of a particle that is `share` of the way from least to most. Lightness rises evenly.
Colour ramp(double share);

}  // namespace sandsweep::water
