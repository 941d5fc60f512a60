#pragma once

#include <algorithm>
#include <memory>

#include "sim/core/image.hpp"

namespace sandsweep {

inline constexpr size_t kMaxPrizes = 8;

using PaintedMask = Grid<uint8_t>;

struct Prize {
  std::shared_ptr<const Image> image;
  double x = 0.5;  // Its centre, from 0 to 1 across the canvas.
  double y = 0.5;
  double size = 0.4;  // Its longer side, as a share of the canvas's shorter side.
  // Optional, and stretched over the picture. Progress is measured where it is 128 or more, instead of where
  // the picture is opaque.
  std::shared_ptr<const PaintedMask> mask{};

  bool operator==(const Prize&) const = default;
};

// In texels of the canvas.
struct Placement {
  double left = 0;
  double top = 0;
  double width = 0;
  double height = 0;
};

inline Placement place(const Prize& prize, Size canvas) {
  const Size pixels = prize.image->size();
  const double scale = prize.size * canvas.shorter() / std::max(pixels.width, pixels.height);
  const double width = pixels.width * scale;
  const double height = pixels.height * scale;
  return {prize.x * canvas.width - width / 2, prize.y * canvas.height - height / 2, width, height};
}

}  // namespace sandsweep
