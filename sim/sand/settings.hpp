#pragma once

#include <cstdint>

#include "sim/core/touch.hpp"

namespace sandsweep::sand {

enum class Edges : uint8_t { kOpen, kClosed };

// Everything a designer sets that changes the simulation. presets/format/sand/table.cpp
// gives each one's key, range and meaning.
struct Physics {
  double theta = 35;
  double loss = 0.3;
  double loss_threshold = 0;
  double sigma = 5.5;
  double bite = 0.75;
  double drag = 0.2;
  double repose = 34;
  Edges edges = Edges::kOpen;
  int seed = 1;

  double brush_radius = 0.088;
  double bristles = 0.5;

  bool wipe = false;

  // The settings above describe the soft brush. The other tools' radii and bites are multiples of its.
  DigTool tool = DigTool::kSoftBrush;
  double finger_radius = 0.6;
  double finger_bite = 1.25;
  double finger_bristles = 0;
  double trowel_radius = 1.3;
  double trowel_bite = 2;
  double trowel_bristles = 0.1;

  int model = 1;

  bool operator==(const Physics&) const = default;
};

// Lengths in settings are texels of a canvas whose shorter side is this long.
inline constexpr int kReferenceSide = 512;
// How tall thickness 1 stands, in those texels. It turns slopes into angles.
inline constexpr int kUnitHeight = 20;

}  // namespace sandsweep::sand
