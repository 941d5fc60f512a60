#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "sim/water/look.hpp"

namespace sandsweep {

// Each medium offers some of these.
enum class View : uint8_t {
  kShaded,
  kThickness,
  kVelocity,
  kFalseColour,
  kContours,
  kDensity,
  kPressure,
  kSpeed
};
inline constexpr std::array kViewNames{"shaded",   "thickness", "velocity", "false-colour",
                                       "contours", "density",   "pressure", "speed"};

struct DrawOptions {
  // The part of the picture that fills the viewport, from 0 to 1. Swap top and bottom to draw upside down.
  float left = 0;
  float top = 0;
  float right = 1;
  float bottom = 1;
  View view = View::kShaded;
  bool backdrop = true;
  bool prizes = true;
  float sand_opacity = 1;
  // A promise that the viewport still holds this player's last picture, with nothing drawn over it. Then only
  // the sand that changed is drawn. Everything is, if the look, prizes, viewport or other options differ from
  // last time, or the backdrop is hidden.
  bool only_changes = false;
  std::optional<water::Camera> camera;  // Replaces a water preset's own.

  bool operator==(const DrawOptions&) const = default;
};

}  // namespace sandsweep
