#pragma once

#include "app/authoring/document/workspace.hpp"

namespace sandsweep::editor {

// The numbers of a banner's slot, and how far a pull's seed varies the pile.
void draw_slot_tab(Workspace& workspace);

}  // namespace sandsweep::editor
