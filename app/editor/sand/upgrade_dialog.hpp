#pragma once

#include "app/authoring/document/workspace.hpp"
#include "app/editor/dialogs/dialogs.hpp"

namespace sandsweep::editor {

// Offers to turn a model 1 document into model 2, and meanwhile has simulated players dig both.
std::unique_ptr<Dialog> upgrade_dialog(Workspace& workspace, Dialogs& dialogs);

}  // namespace sandsweep::editor
