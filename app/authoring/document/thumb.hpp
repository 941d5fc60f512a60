#pragma once

namespace sandsweep {

// The habits of the typical simulated player, which a playtest can replace. Lengths are in the canvas's
// shorter sides.
struct Thumb {
  static constexpr double kLeastSpeed = 0.1;
  static constexpr double kMostSpeed = 12;
  static constexpr double kLeastStroke = 0.05;
  static constexpr double kMostStroke = 0.6;
  static constexpr double kMostMiss = 0.25;
  static constexpr double kMostPause = 3;

  double speed = 0.53 / 0.32;  // Along a stroke, each second.
  double stroke = 0.53;
  double miss = 0.012;  // The standard deviation of the aim.
  double pause = 0.12;  // Seconds spent looking after a stroke.

  bool operator==(const Thumb&) const = default;
};

}  // namespace sandsweep
