#pragma once

#include <memory>

#include "sim/core/image.hpp"

namespace sandsweep::sand {

// How the sand is drawn. It is here so that presets and the renderer can share it; no solver reads it.
struct Look {
  Colour colour{216, 184, 140};
  Colour impurity_colour{92, 62, 40};
  double impurities = 0.4;
  double grain_size = 1.1;
  double grain_contrast = 0.5;
  double clumps = 0.1;
  double glitter = 0.35;
  double sheen = 0;
  double prize_relief = 0.4;
  double light_direction = 315;
  double light_elevation = 27;
  Colour light_colour{255, 244, 226};
  Colour shadow_colour{88, 92, 104};
  Colour backdrop{66, 58, 56};
  double backdrop_roughness = 0.5;
  double backdrop_streaks = 0;

  // Both are optional, and repeat across the canvas.
  std::shared_ptr<const Image> colour_texture;
  std::shared_ptr<const Image> normal_texture;
  double texture_size = 128;
  double colour_texture_strength = 1;
  double normal_texture_strength = 1;

  bool operator==(const Look&) const = default;
};

}  // namespace sandsweep::sand
