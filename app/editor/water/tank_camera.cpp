#include "app/editor/water/tank_camera.hpp"

#include <GLFW/glfw3.h>

#include <algorithm>
#include <glm/common.hpp>

#include "app/editor/ui/floating.hpp"
#include "app/editor/ui/thumbnails.hpp"

namespace sandsweep::editor {

using water::Viewpoint;

void TankCamera::place(const Box& panel) {
  panel_ = panel;
  fixed_box_.reset();
  if (game_camera_ != editor_.scene().look.camera) camera = *(game_camera_ = editor_.scene().look.camera);
}

TankView TankCamera::view() const {
  Box box = fixed_box_.value_or(panel_);
  if (!fixed_box_ && camera.viewpoint == Viewpoint::kTop)
    box = fitted_box(below_bar(panel_).inset(px(12), px(12)), editor_.document().canvas());
  box = {glm::round(box.low), glm::max(glm::round(box.high), glm::round(box.low) + 1.0F)};
  return {box, water::Projection(camera, editor_.scene().physics.tank, box.size().x / box.size().y)};
}

void TankCamera::swap_viewpoint() {
  camera.viewpoint = camera.viewpoint == Viewpoint::kTop ? Viewpoint::kOrbit : Viewpoint::kTop;
}

void TankCamera::zoom(double factor) {
  if (camera.viewpoint == Viewpoint::kOrbit)
    camera.zoom = std::clamp(std::round(camera.zoom * factor * 100) / 100, 0.5, 4.0);
}

bool TankCamera::press(const InputEvent& event) {
  last_ = event.at;
  return true;
}

void TankCamera::move(const InputEvent& event) {
  // From the top, the camera swings down from where it is.
  if (camera.viewpoint == Viewpoint::kTop) camera = {Viewpoint::kOrbit, 0, 89, camera.zoom};
  const glm::vec2 degrees = (event.at - std::exchange(last_, event.at)) * 40.0F / px(100);
  camera.yaw = std::round(std::remainder(camera.yaw - degrees.x, 360) * 10) / 10 + 0.0;
  camera.pitch = std::round(std::clamp(camera.pitch + degrees.y, 0.0, 89.0) * 10) / 10;
}

bool is_primary(const InputEvent& press) {
  return press.code == GLFW_MOUSE_BUTTON_LEFT && (press.modifiers & GLFW_MOD_ALT) == 0;
}

}  // namespace sandsweep::editor
