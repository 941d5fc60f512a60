#pragma once

#include <algorithm>
#include <memory>

#include "sim/core/image.hpp"

namespace sandsweep {

// In a preset.
inline constexpr size_t kMaxPrizes = 8;
// In a dig, which may be a ten-pull. No tile meets more than kMaxPrizes of them.
inline constexpr size_t kMaxBuried = 10;

struct Payoff;

using PaintedMask = Grid<uint8_t>;

// How a prize takes the light.
enum class Finish : uint8_t { kStone, kGem, kMetal };

struct Prize {
  std::shared_ptr<const Image> image;
  double x = 0.5;  // Its centre, from 0 to 1 across the canvas.
  double y = 0.5;
  double size = 0.4;  // Its longer side, as a share of the canvas's shorter side.
  // Optional, and stretched over the picture. Progress is measured where it is 128 or more, instead of where
  // the picture is opaque.
  std::shared_ptr<const PaintedMask> mask{};

  // The rest needs a medium that has a floor.
  double angle = 0;  // In degrees, clockwise about its centre.
  // Optional, and stretched over the picture. Without one the prize is flat, and follows the ground.
  std::shared_ptr<const ThicknessMap> height{};
  double relief = 0.3;  // The thickness that the height's white stands for.
  double depth = 0;     // How far it is sunk, likewise.
  Finish finish = Finish::kStone;
  // Optional, and stretched likewise. It replaces `finish`: 0 is stone, 128 gem and 255 metal.
  std::shared_ptr<const Grid<uint8_t>> finishes{};
  double relight = 1;

  // In a pull, its rarity's, in place of the scene's. No file holds it.
  std::shared_ptr<const Payoff> payoff{};

  bool operator==(const Prize&) const = default;
};

// In texels of the canvas, before the prize is turned.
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
