#pragma once

#include <optional>

#include "sim/core/rect.hpp"
#include "sim/core/touch.hpp"
#include "sim/sand/rules.hpp"

namespace sandsweep::sand {

inline constexpr int kBrushRadius = 16384;  // The brush's radius in its own coordinates.
inline constexpr int kLeastThrow = 256;     // Lifted sand's speed over the brush's, out of 256.
inline constexpr int kThrowSpread = 64;

struct VelocityRange {
  int min_x = 0;
  int min_y = 0;
  int max_x = 0;
  int max_y = 0;
};

// One sweep of the brush in the solvers' integers. The layout is that of `Contact` in contact.glsl.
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
  int padding = 0;
};
static_assert(sizeof(Contact) == 96);

// Covers the texels that the sweep can lift. It may reach far outside the canvas.
Rect swept_box(const Sweep& sweep, const Rules& rules);

// Nothing, if the sweep stands still or misses the canvas.
std::optional<Contact> make_contact(const Sweep& sweep, const Rules& rules);

}  // namespace sandsweep::sand
