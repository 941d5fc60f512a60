#pragma once

#include "app/authoring/select/outline.hpp"
#include "app/authoring/select/selection.hpp"
#include "app/editor/canvas/canvas_view.hpp"

namespace sandsweep::editor {

// A closed path, in texels, as a line of moving dashes.
void draw_ants(const CanvasView& view, const Box& panel, const Outline& outline);

// Shows the selection.
class MarchingAnts {
 public:
  // `with_feather` adds faint lines where the feather begins and ends.
  void draw(const CanvasView& view, const Box& panel, const Selection& selection, bool with_feather);

 private:
  Selection traced_;
  std::vector<Outline> outlines_;
  std::optional<std::vector<Outline>> feather_;
};

}  // namespace sandsweep::editor
