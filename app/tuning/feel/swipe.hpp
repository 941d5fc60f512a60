#pragma once

#include <complex>

#include "sim/core/rect.hpp"
#include "sim/core/touch.hpp"

namespace sandsweep::feel {

// A place or a direction, in the canvas's shorter sides from its top left. Multiplying turns.
using Vec = std::complex<double>;

inline constexpr double kLongestSwipe = 0.6;

// One stroke of a thumb: an arc, travelled with the least jerk.
struct Swipe {
  Vec middle;
  Vec heading{1, 0};  // At the middle. Its length is 1.
  double length = 0;
  double bend = 0;  // One over the arc's radius.
  int ticks = 1;
  double lift = 1;  // Below 1, the finger leaves the glass at this share of its movement: a flick.

  // `along` is the distance from the middle.
  [[nodiscard]] Vec at(double along) const;
  [[nodiscard]] Vec start() const { return at(-length / 2); }
  [[nodiscard]] Vec end() const { return at(length / 2); }
  // One sample a tick, as in a recording.
  [[nodiscard]] Gesture touches(int64_t first_tick, Size canvas) const;
};

}  // namespace sandsweep::feel
