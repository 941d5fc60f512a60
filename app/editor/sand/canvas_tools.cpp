#include "app/editor/sand/canvas_tools.hpp"

#include <GLFW/glfw3.h>

#include <glm/common.hpp>

#include "app/authoring/document/edits.hpp"

namespace sandsweep::editor {

PenSample PaintTool::sample_of(const InputEvent& event) const {
  return {view_.to_texel(event.at), event.pressure, event.tilt, event.seconds};
}

bool PaintTool::press(const InputEvent& event) {
  if (event.code != GLFW_MOUSE_BUTTON_LEFT) return false;
  if (painter_.begin(sample_of(event), event.eraser, (event.modifiers & GLFW_MOD_SHIFT) != 0)) return true;
  dialogs_.notify(tr("This layer is hidden. Show it to paint on it."));
  return false;
}

bool DigFinger::press(const InputEvent& event) {
  if (event.code != GLFW_MOUSE_BUTTON_LEFT) return false;
  last_ = event;
  touch(Phase::kDown, event.seconds);
  return true;
}

void DigFinger::move(const InputEvent& event) {
  last_ = event;
  touch(Phase::kMove, event.seconds);
}

void DigFinger::touch(Phase phase, double seconds) {
  const glm::vec2 at = view_.to_share(last_.at);
  timeline_.touch(seconds, phase, at.x, at.y, last_.pressure);
}

bool MovePrizeTool::press(const InputEvent& event) {
  const glm::dvec2 at = view_.to_share(event.at);
  const std::optional<size_t> index = prize_at(workspace_.document(), at.x, at.y);
  if (event.code != GLFW_MOUSE_BUTTON_LEFT || !index) return false;
  workspace_.select_prize(*index);
  const Prize& prize = workspace_.document().prizes[*index];
  grip_ = glm::dvec2(prize.x, prize.y) - at;
  return true;
}

void MovePrizeTool::move(const InputEvent& event) {
  const glm::dvec2 centre =
      glm::round(glm::clamp(glm::dvec2(view_.to_share(event.at)) + grip_, 0.0, 1.0) * 1000.0) / 1000.0;
  Prize& prize = workspace_.edit("Move prize").prizes[workspace_.prize()];
  prize.x = centre.x;
  prize.y = centre.y;
}

}  // namespace sandsweep::editor
