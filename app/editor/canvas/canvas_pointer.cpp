#include "app/editor/canvas/canvas_pointer.hpp"

#include <GLFW/glfw3.h>

#include <algorithm>

#include "app/editor/ui/widgets.hpp"

namespace sandsweep::editor {

void CanvasPointer::handle(const InputEvent& event, bool hovered, std::initializer_list<CanvasTool*> tools) {
  using Kind = InputEvent::Kind;
  if (event.kind == Kind::kKey && event.code == GLFW_KEY_SPACE) track_space(event);
  if (!dragging()) {
    if (event.kind != Kind::kButton || !event.down || !hovered) return;
    const auto* taker = std::ranges::find_if(tools, [&](CanvasTool* tool) { return tool->press(event); });
    if (taker == tools.end()) return;
    tool_ = *taker;
    button_ = event.code;
    space_used_ = true;
  } else if (event.kind == Kind::kMove) {
    tool_->move(event);
  } else if (event.kind == Kind::kKey && event.code == GLFW_KEY_ESCAPE) {
    tool_->cancel();
  } else if (event.kind == Kind::kFocusLost ||
             (event.kind == Kind::kButton && !event.down && event.code == button_)) {
    release(event.seconds);
  }
}

void CanvasPointer::release(double seconds) {
  if (dragging()) std::exchange(tool_, nullptr)->release(seconds);
}

void CanvasPointer::track_space(const InputEvent& event) {
  if (event.repeat) return;
  if (event.down) space_used_ = dragging();
  space_tapped_ = space_held_ && !event.down && !space_used_;
  space_held_ = event.down && !ImGui::GetIO().WantTextInput;
}

}  // namespace sandsweep::editor
