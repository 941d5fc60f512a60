#pragma once

#include "app/editor/canvas/canvas_view.hpp"
#include "render/gl/texture.hpp"
#include "sim/core/pose.hpp"

namespace sandsweep::editor {

// The pixel of a place that runs from 0 to 1 across the prize's picture.
glm::vec2 pixel_on_prize(const CanvasView& view, const Pose& pose, glm::dvec2 place);
// Clockwise from the picture's top left.
std::vector<ImVec2> prize_corners(const CanvasView& view, const Pose& pose);
void draw_over_prize(const CanvasView& view, const Pose& pose, const gl::Texture& picture);

}  // namespace sandsweep::editor
