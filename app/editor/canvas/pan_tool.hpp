#pragma once

#include "app/editor/canvas/canvas_pointer.hpp"
#include "app/editor/canvas/canvas_view.hpp"

namespace sandsweep::editor {

// With the middle button, or while Space is held.
class PanTool final : public CanvasTool {
 public:
  PanTool(CanvasView& view, const CanvasPointer& pointer) : view_(view), pointer_(pointer) {}

  bool press(const InputEvent& event) override;
  void move(const InputEvent& event) override { view_.pan(event.at - std::exchange(last_, event.at)); }

 private:
  CanvasView& view_;
  const CanvasPointer& pointer_;
  glm::vec2 last_{};
};

}  // namespace sandsweep::editor
