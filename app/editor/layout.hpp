#pragma once

#include "app/authoring/saving/preferences.hpp"
#include "app/editor/ui/widgets.hpp"

namespace sandsweep::editor {

// Where each panel is. They stay put between Paint and Play, so the canvas never jumps.
struct Layout {
  Layout(Size window, const Preferences& preferences);

  // Lets the user drag the side panels' inner edges.
  void draw_splitters(Preferences& preferences) const;

  Box top;
  Box left;
  Box left_edge;
  Box canvas;
  Box bottom;
  Box right_edge;
  Box right;
  Box status;
};

}  // namespace sandsweep::editor
