#pragma once

#include <optional>

#include "sim/core/rect.hpp"
#include "sim/core/touch.hpp"
#include "sim/sand/rules.hpp"

namespace sandsweep::sand {

inline constexpr int kLeastThrow = 256;  // Lifted sand's speed over the brush's, out of 256.
// What a blower does in a tick where it is held, as a length swept. Twelve ticks are one pass.
inline constexpr int kBlowerDwell = 2 * kBrushRadius / 12;

struct VelocityRange {
  int min_x = 0;
  int min_y = 0;
  int max_x = 0;
  int max_y = 0;
};

// A triangle wave over the brush and the canvas. A cycle is 65536.
struct Wave {
  int by_side = 0;  // Across the brush, whose radius is 2048.
  int by_x = 0;     // In texels.
  int by_y = 0;
  int phase = 0;
};

// One sweep of the brush in the solvers' integers. The layout is that of `Contact` in tick.glsl.
struct Contact {
  Rect box;  // Texels outside are not affected.

  // (texel centre - origin, in 1/16 texel) . axis >> shift is the distance along the sweep.
  Point origin;
  Point axis;

  int shift = 0;
  int length = 0;
  int bite = 0;
  uint32_t bristle_key = 0;

  Point velocity;
  int halo = 0;  // How far from the centre line sand is loosened, where the radius is 1024.
  int grip = 0;  // Out of 256: the chance that the brush takes hold of sand that is already moving.

  VelocityRange thrown;  // Lifted sand is clamped to this, which lets the planner bound its flight.

  Point flick;  // Added to `velocity` toward the brush's sides, so that a slow stroke still clears its path.
  int halo_gain = 0;
  int throw_spread = 0;

  // Model 2's bristles are the sum of the last three, which drift apart along a stroke. The first bends them.
  std::array<Wave, 4> furrows{};
  // Like `grip`, for loose sand. Between that and all, the remnant of a stroke throws in proportion to its
  // length.
  int loose_grip = 256;
  std::array<int, 3> padding{};
};
static_assert(sizeof(Contact) == 176);

// Where the pick strikes, in 1/16 texel. The layout is that of `Tap` in tick.glsl.
struct Tap {
  Rect box;
  Point centre;
  int radius = 0;  // Pieces whose middles lie within it break.
  int depth = 0;
  int piece_width = 0;
  uint32_t key = 0;
  int speed = 0;  // Of the fastest chips, each way.
  int reach = 0;  // Nothing changes beyond it.

  [[nodiscard]] bool within(Point place, int distance) const {
    const Point away{(place.x - centre.x) >> 2, (place.y - centre.y) >> 2};
    return away.x * away.x + away.y * away.y < (distance >> 2) * (distance >> 2);
  }
  [[nodiscard]] bool reaches(Point texel) const {
    return within({texel.x * 16 + 8, texel.y * 16 + 8}, reach);
  }
};
static_assert(sizeof(Tap) == 48);

// Covers the texels that the sweep can lift. It may reach far outside the canvas.
Rect swept_box(const Sweep& sweep, const Rules& rules);

// Nothing, if the sweep misses the canvas, or stands still with any tool but model 2's blower.
std::optional<Contact> make_contact(const Sweep& sweep, const Rules& rules);
// Nothing, unless model 2's pick comes down near the canvas.
std::optional<Tap> make_tap(const Sweep& sweep, const Rules& rules);

}  // namespace sandsweep::sand
