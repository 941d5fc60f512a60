#pragma once

#include "render/draw_options.hpp"
#include "sim/core/rect.hpp"

namespace sandsweep::sand {

// How many pixels are shaded for a viewport, and where they are kept.
struct Resolution {
  Size picture;
  Size ground;
  bool kept = false;    // Otherwise it is shaded straight into the host's framebuffer.
  bool packed = false;  // In 16 bits a pixel, dithered.

  // `can_pack` if the context is sure to have such a target.
  static Resolution of(const DrawOptions& options, Size viewport, bool can_pack);
  // Model 2 bakes its ground in colour, so a large picture leaves room for fewer pixels of it.
  void fit_coloured_ground(Quality quality, bool has_picture);

  [[nodiscard]] size_t bytes() const {
    return ground.area() + (kept ? picture.area() * (packed ? 2 : 4) : 0);
  }
  bool operator==(const Resolution&) const = default;
};

}  // namespace sandsweep::sand
