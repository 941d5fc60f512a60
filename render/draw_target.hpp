#pragma once

#include <cstdint>

#include "sim/core/rect.hpp"

namespace sandsweep {

// Where a host wants the picture. With an empty viewport, that is wherever GL is set to draw.
struct DrawTarget {
  uint32_t framebuffer = 0;
  Rect viewport;  // In GL's pixels, so `top` is its lowest row.
};

}  // namespace sandsweep
