#pragma once

#include "app/authoring/document/workspace.hpp"
#include "app/editor/import_commands.hpp"
#include "app/editor/panels/diagrams.hpp"

// Both are made from the settings table.
namespace sandsweep::editor {

void draw_tuning_panel(Workspace& workspace, Diagrams& diagrams);
void draw_look_panel(Workspace& workspace, ImportCommands& imports);

}  // namespace sandsweep::editor
