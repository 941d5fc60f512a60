#pragma once

#include "app/editor/ui/widgets.hpp"

namespace sandsweep::editor {

// The part of the canvas's panel that the bar along its top leaves free.
inline Box below_bar(const Box& panel) { return {panel.low + px(0, 34), panel.high}; }

// A small window that floats over the canvas, and keeps the pointer from it.
template <typename Content>
void floating(const char* name, const Box& box, const Content& content) {
  ImGui::SetCursorScreenPos(im(box.low));
  ImGui::BeginChild(name, im(box.size()), false,
                    ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoBackground);
  content();
  ImGui::EndChild();
}

}  // namespace sandsweep::editor
