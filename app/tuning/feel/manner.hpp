#pragma once

#include "app/tuning/feel/dig_runner.hpp"

namespace sandsweep::feel {

// How some people or some models dug, measured alike for both. Lengths are in the canvas's shorter sides.
struct Manner {
  size_t strokes = 0;  // Without taps.
  // The means of the middle third. Each is absent if nothing showed it.
  std::optional<double> speed;
  std::optional<double> stroke;
  std::optional<double> pause;  // Seconds from a lift to the next touch.
  // The mean share that a stroke met, of the sand that the best line beside it would have.
  std::optional<double> aim;
};

// With no runner the aim is left out, since only a replay shows what there was to aim at. Throws Cancelled.
Manner manner_of(std::span<const Gesture> takes, Size canvas, double brush_radius, DigRunner* runner);

}  // namespace sandsweep::feel
