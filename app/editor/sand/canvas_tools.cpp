#include "app/editor/sand/canvas_tools.hpp"

#include <GLFW/glfw3.h>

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

}  // namespace sandsweep::editor
