#include "app/editor/canvas/pan_tool.hpp"

#include <GLFW/glfw3.h>

namespace sandsweep::editor {

bool PanTool::press(const InputEvent& event) {
  last_ = event.at;
  return event.code == GLFW_MOUSE_BUTTON_MIDDLE || pointer_.space_held();
}

}  // namespace sandsweep::editor
