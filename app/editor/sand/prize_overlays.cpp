#include "app/editor/sand/prize_overlays.hpp"

namespace sandsweep::editor {

glm::vec2 pixel_on_prize(const CanvasView& view, const Pose& pose, glm::dvec2 place) {
  const Placement& frame = pose.frame();
  const ImagePoint at = pose.turned(frame.left + place.x * frame.width, frame.top + place.y * frame.height);
  return view.to_pixel({at.x, at.y});
}

std::vector<ImVec2> prize_corners(const CanvasView& view, const Pose& pose) {
  const auto corner = [&](double x, double y) { return im(pixel_on_prize(view, pose, {x, y})); };
  return {corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1)};
}

void draw_over_prize(const CanvasView& view, const Pose& pose, const gl::Texture& picture) {
  const std::vector<ImVec2> corners = prize_corners(view, pose);
  ImGui::GetWindowDrawList()->AddImageQuad(texture_id(picture.name()), corners[0], corners[1], corners[2],
                                           corners[3]);
}

}  // namespace sandsweep::editor
