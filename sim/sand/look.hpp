#pragma once

#include <array>
#include <memory>

#include "sim/core/image.hpp"
#include "sim/sand/settings.hpp"

namespace sandsweep::sand {

// How one stratum's grains look.
struct Material {
  Colour colour;
  Colour impurity_colour;
  double impurities = 0;
  double grain_size = 1;
  double grain_contrast = 0;
  double clumps = 0;
  double glitter = 0;
  double sheen = 0;

  bool operator==(const Material&) const = default;
};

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

  // The rest is model 2's. The sand above is its lowest stratum.
  std::array<Material, kMaxStrata - 1> upper{};
  Colour stone_colour{150, 142, 130};
  bool transparent_ground = false;
  std::shared_ptr<const Image> ground_picture;  // Optional, and stretched over the canvas.
  double flying_grains = 0.5;
  double dust = 0.4;
  bool show_tool = false;
  std::array<std::shared_ptr<const Image>, kToolCount> tool_pictures{};  // Each is optional.

  [[nodiscard]] Material material(size_t stratum) const {
    if (stratum > 0) return upper[stratum - 1];
    return {colour, impurity_colour, impurities, grain_size, grain_contrast, clumps, glitter, sheen};
  }
  bool operator==(const Look&) const = default;
};

}  // namespace sandsweep::sand
