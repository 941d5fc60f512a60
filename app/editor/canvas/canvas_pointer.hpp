#pragma once

#include <initializer_list>
#include <utility>

#include "app/editor/platform/window.hpp"

namespace sandsweep::editor {

// Something that a drag on the canvas does. It sees every event of its drag, not only each frame's last.
class CanvasTool {
 public:
  virtual ~CanvasTool() = default;

  // False leaves the drag to the next tool.
  virtual bool press(const InputEvent& event) = 0;
  virtual void move(const InputEvent& event) = 0;
  virtual void release(double /*seconds*/) {}
  // Escape was pressed. The release is still to come.
  virtual void cancel() {}
};

// Gives each drag to one tool, from the press until that button is let go or the window loses the focus.
class CanvasPointer {
 public:
  // `hovered` says whether a press belongs to the canvas. It is offered to `tools` in their order.
  void handle(const InputEvent& event, bool hovered, std::initializer_list<CanvasTool*> tools);
  // Ends any drag, as if the button had been let go.
  void release(double seconds);

  [[nodiscard]] bool dragging() const { return tool_ != nullptr; }
  [[nodiscard]] bool drags(const CanvasTool& tool) const { return tool_ == &tool; }
  [[nodiscard]] bool space_held() const { return space_held_; }
  // True once after Space was pressed and let go without a drag.
  bool take_space_tap() { return std::exchange(space_tapped_, false); }

 private:
  void track_space(const InputEvent& event);

  CanvasTool* tool_ = nullptr;
  int button_ = 0;
  bool space_held_ = false;
  bool space_used_ = false;
  bool space_tapped_ = false;
};

}  // namespace sandsweep::editor
