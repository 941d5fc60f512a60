#pragma once

#include <deque>
#include <vector>

#include "app/editor/platform/window.hpp"

namespace sandsweep::editor {

// Dear ImGui sees one state a frame. This hands it queued events no faster than it can tell them apart, so
// that a quick click or word is not lost on a slow display.
class ImGuiInput {
 public:
  ImGuiInput();

  void add(const std::vector<InputEvent>& events);
  // Feeds ImGui as many events as one frame can take, and returns them.
  std::vector<InputEvent> feed();
  [[nodiscard]] bool has_more() const { return !queue_.empty(); }

 private:
  void apply(const InputEvent& event);

  std::deque<InputEvent> queue_;
  int buttons_down_ = 0;
  double last_press_ = -1;  // At the latest.
};

// The GLFW cursor for what ImGui wants to show, or 0 for none.
int wanted_cursor();

}  // namespace sandsweep::editor
