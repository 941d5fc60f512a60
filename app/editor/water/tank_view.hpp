#pragma once

#include "app/editor/ui/widgets.hpp"
#include "sim/water/projection.hpp"

namespace sandsweep::editor {

// Where the tank's picture lies in the window.
struct TankView {
  Box box;
  water::Projection projection;

  [[nodiscard]] ImagePoint spot(glm::vec2 pixel) const {
    const glm::vec2 share = (pixel - box.low) / box.size();
    return {share.x, share.y};
  }
  // Nothing if the point is behind the camera.
  [[nodiscard]] std::optional<glm::vec2> pixel(Vec3 point) const {
    const std::optional<ImagePoint> at = projection.project(point);
    return at ? std::optional(box.low + box.size() * glm::vec2(at->x, at->y)) : std::nullopt;
  }
};

}  // namespace sandsweep::editor
