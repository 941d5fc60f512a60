#pragma once

#include <span>

#include "app/authoring/jobs/job_control.hpp"
#include "sim/core/prize.hpp"
#include "sim/sand/settings.hpp"

// Natural ground, made from a seed. Lengths are texels of a canvas whose shorter side is 512, so a larger
// canvas gets the same ground in more detail, up to 1024. Heights are thicknesses. Shares run from 0 to 1.
// With a `control`, the work uses its threads, and can be followed and cancelled.
namespace sandsweep {

struct HeapSettings {
  double cover = 0.5;  // No part of a prize has less over it.
  double margin = 0;   // How far beyond the prizes it is still that thick.
  double roughness = 0.5;
  double repose = sand::Physics{}.repose;  // In degrees.
  int seed = 1;

  bool operator==(const HeapSettings&) const = default;
};
// With no prizes, it lies in the middle.
ThicknessMap generate_heap(Size size, const HeapSettings& settings, std::span<const Prize> prizes,
                           JobControl* control = nullptr);

struct RippleSettings {
  double direction = 60;  // Where the wind blows to, in degrees clockwise from the right.
  double wavelength = 26;
  double height = 0.12;
  double irregularity = 0.5;  // At 0, the crests are straight and never fork.
  int seed = 1;

  bool operator==(const RippleSettings&) const = default;
};
ThicknessMap generate_ripples(Size size, const RippleSettings& settings, JobControl* control = nullptr);

struct MudSettings {
  double plate_size = 80;
  double crack_width = 5;
  double height = 0.3;  // Of a plate's middle. The main cracks go down to nothing.
  double curl = 0.5;
  double fine_cracks = 0.5;
  int seed = 1;

  bool operator==(const MudSettings&) const = default;
};
ThicknessMap generate_mud(Size size, const MudSettings& settings, JobControl* control = nullptr);

struct StoneSettings {
  int count = 70;       // Fewer are laid if there is no room.
  double smallest = 9;  // Their lengths. Small ones are the more common.
  double largest = 56;
  double height = 0.7;  // Of the largest.
  double angularity = 0.4;
  bool avoid_prizes = true;
  int seed = 1;

  bool operator==(const StoneSettings&) const = default;
};
ThicknessMap generate_stones(Size size, const StoneSettings& settings, std::span<const Prize> prizes = {},
                             JobControl* control = nullptr);

}  // namespace sandsweep
