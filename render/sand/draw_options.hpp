#pragma once

#include <cstdint>

namespace sandsweep::sand {

enum class View : uint8_t { kShaded, kThickness, kVelocity };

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

  bool operator==(const DrawOptions&) const = default;
};

}  // namespace sandsweep::sand
