#pragma once

#include "sim/reveal/reveal.hpp"
#include "sim/sand/contact.hpp"

namespace sandsweep::sand {

// Auto-clear is a ragged front of wind that crosses the canvas from the left. It is measured in spans, of
// which the canvas has 4096 each way.
inline constexpr int kGustRamp = 1024;  // From its first breath to bare ground.

// One tick of it in the solvers' integers. The layout is that of `Gust` in tick.glsl.
struct Gust {
  Point scale;    // Spans in a texel, times 256.
  int front = 0;  // How far its foremost part has come.
  int reach = 0;  // Columns from here on are not affected. 0 when no gust blows.
  int speed = 0;  // At 0, lifted sand vanishes.
  uint32_t key = 0;
  Point padding;
};
static_assert(sizeof(Gust) == 32);

// `stage` runs from 1 to kGustTicks, which leaves every texel empty.
Gust make_gust(const Rules& rules, int stage);
// Where it leaves sand in flight, and at what velocities.
Rect blown_box(const Gust& gust, Size canvas);
VelocityRange blown_range(const Gust& gust);

}  // namespace sandsweep::sand
