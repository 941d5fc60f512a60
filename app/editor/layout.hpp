#pragma once

#include "app/authoring/saving/preferences.hpp"
#include "app/editor/ui/widgets.hpp"

namespace sandsweep::editor {

// Where each panel is. They stay put between Paint and Play, so the canvas never jumps.
struct Layout {
  Layout(Size window, const Preferences& preferences);

  // Gives `left` most of the room beside the right panel, and lets `bottom` run under it.
  void widen_left();
  // Takes `pull_bar` from the foot of the canvas.
  void add_pull_bar();

  // Lets the user drag the side panels' inner edges.
  void draw_splitters(Preferences& preferences) const;

  Box top;
  Box left;
  Box left_edge;
  Box canvas;
  Box pull_bar;
  Box bottom;
  Box right_edge;
  Box right;
  Box status;
};

}  // namespace sandsweep::editor
