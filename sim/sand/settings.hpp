#pragma once

#include <array>
#include <cstdint>

#include "sim/core/touch.hpp"

namespace sandsweep::sand {

enum class Edges : uint8_t { kOpen, kClosed };

inline constexpr size_t kMaxStrata = 4;

// How one stratum's material moves.
struct Stratum {
  double hardness = 0;
  double repose = 34;
  double drag = 0.2;

  bool operator==(const Stratum&) const = default;
};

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

  double pick_radius = 0.8;
  double pick_bite = 1;
  double pick_pieces = 24;
  double blower_radius = 0.8;
  double blower_bite = 0.5;

  int model = 1;

  // The rest is model 2's. The sand above is its lowest stratum.
  double hardness = 0;
  size_t upper_count = 0;
  std::array<Stratum, kMaxStrata - 1> upper{};
  double floor_height = 1;

  [[nodiscard]] bool excavates() const { return model == 2; }
  [[nodiscard]] size_t strata() const { return 1 + upper_count; }
  [[nodiscard]] Stratum stratum(size_t index) const {
    return index == 0 ? Stratum{hardness, repose, drag} : upper[index - 1];
  }
  bool operator==(const Physics&) const = default;
};

// Lengths in settings are texels of a canvas whose shorter side is this long.
inline constexpr int kReferenceSide = 512;
// How tall thickness 1 stands, in those texels. It turns slopes into angles.
inline constexpr int kUnitHeight = 20;

}  // namespace sandsweep::sand
