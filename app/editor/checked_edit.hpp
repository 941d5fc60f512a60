#pragma once

#include "app/authoring/document/workspace.hpp"
#include "app/editor/dialogs/dialogs.hpp"

namespace sandsweep::editor {

// Makes the edit unless the result could not be played. Then the status bar says why, and it returns false.
bool checked_edit(Workspace& workspace, Dialogs& dialogs, const char* label,
                  const std::function<void(Document&)>& edit);

}  // namespace sandsweep::editor
