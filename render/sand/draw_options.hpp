#pragma once

#include <array>
#include <cstdint>

namespace sandsweep::sand {

enum class View : uint8_t { kShaded, kThickness, kVelocity, kFalseColour, kContours };
inline constexpr std::array kViewNames{"shaded", "thickness", "velocity", "false-colour", "contours"};

struct DrawOptions {
  // The part of the canvas that fills the viewport, from 0 to 1. Swap top and bottom to draw upside down.
  float left = 0;
  float top = 0;
  float right = 1;
  float bottom = 1;
  View view = View::kShaded;
  bool backdrop = true;
  bool prizes = true;
  float sand_opacity = 1;
  // A promise that the viewport still holds this player's last picture, with nothing drawn over it. Then only
  // what changed is drawn. Everything is, if the look, prizes, viewport or other options differ from last
  // time, or the backdrop is hidden.
  bool only_changes = false;

  bool operator==(const DrawOptions&) const = default;
};

}  // namespace sandsweep::sand
