#pragma once

#include <cstdint>
#include <string>

namespace sandsweep {

enum class PaintMode : uint8_t { kAdd, kSubtract };

struct Brush {
  std::string name = "Chalk";
  PaintMode mode = PaintMode::kAdd;
  double size = 64;       // The diameter, in texels.
  double flow = 0.35;     // The thickness that one pass leaves.
  double opacity = 1;     // The most that one stroke can leave.
  double hardness = 0.3;  // The share of the radius that is at full strength.
  double spacing = 0.1;   // Between dabs, as a share of the diameter.
  double grain = 0.6;     // How much the paper's tooth shows.

  bool operator==(const Brush&) const = default;
};

}  // namespace sandsweep
