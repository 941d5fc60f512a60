#pragma once

#include "sim/core/image.hpp"

namespace sandsweep::sand {

// How the sand is drawn. It is here so that presets and the renderer can share it; no solver reads it.
struct Look {
  Colour colour{216, 182, 134};
  Colour impurity_colour{92, 62, 40};
  double impurities = 0.4;
  double grain_size = 1.1;
  double glitter = 0.35;
  double light_direction = 315;
  double light_elevation = 30;
  Colour light_colour{255, 244, 226};
  Colour backdrop{58, 52, 52};

  bool operator==(const Look&) const = default;
};

}  // namespace sandsweep::sand
