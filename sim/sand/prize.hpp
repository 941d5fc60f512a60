#pragma once

#include <memory>
#include <span>

#include "sim/core/image.hpp"
#include "sim/sand/solver.hpp"

namespace sandsweep::sand {

inline constexpr size_t kMaxPrizes = 8;

struct Prize {
  std::shared_ptr<const Image> image;
  double x = 0.5;  // Its centre, from 0 to 1 across the canvas.
  double y = 0.5;
  double size = 0.4;  // Its longer side, as a share of the canvas's shorter side.

  bool operator==(const Prize&) const = default;
};

// In texels of the canvas.
struct Placement {
  double left = 0;
  double top = 0;
  double width = 0;
  double height = 0;
};

Placement place(const Prize& prize, Size canvas);

// The texels where some prize is at least half opaque. With no prizes, an empty grid.
RevealMask mask_of(std::span<const Prize> prizes, Size canvas);

}  // namespace sandsweep::sand
