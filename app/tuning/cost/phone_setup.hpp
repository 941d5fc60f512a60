#pragma once

#include <optional>

#include "app/runtime/graphics.hpp"
#include "presets/format/preset.hpp"
#include "render/draw_options.hpp"

namespace sandsweep::tuning {

inline constexpr Size kReferenceScreen{1080, 2340};

// How a game shows a preset.
struct PhoneSetup {
  Size screen = kReferenceScreen;
  Quality quality = Quality::kMedium;
  float render_scale = 1;
  std::optional<Backend> backend{};  // Without it, the runtime picks.

  // As large as it fits on the screen.
  [[nodiscard]] Size picture(Size shape) const {
    return shape.scaled(std::min(1.0 * screen.width / shape.width, 1.0 * screen.height / shape.height));
  }
  bool operator==(const PhoneSetup&) const = default;
};

}  // namespace sandsweep::tuning
