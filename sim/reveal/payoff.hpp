#pragma once

#include "sim/core/image.hpp"

namespace sandsweep {

// The dig's first touch, or one of a prize's events.
enum class Moment : uint8_t { kTouch, kGlimpse, kRecognised, kComplete };

// What a player sees and feels as a prize comes out. No solver reads it. Each strength runs from 0, which is
// off, to 1.
struct Payoff {
  Colour colour{255, 208, 112};

  // Hints of what lies below.
  double flecks = 0;
  Moment flecks_at = Moment::kTouch;
  double cracks = 0;
  Moment cracks_at = Moment::kTouch;

  double leak = 0;
  Moment leak_at = Moment::kGlimpse;
  double glint = 0;
  Moment glint_at = Moment::kRecognised;
  double burst = 0;
  Moment burst_at = Moment::kComplete;
  double blow = 0;
  Moment blow_at = Moment::kComplete;
  // These two follow `complete`.
  double rise = 0;
  double rays = 0;

  double haptics = 0.5;

  bool operator==(const Payoff&) const = default;
};

}  // namespace sandsweep
