#pragma once

#include "app/editor/dialogs/dialogs.hpp"
#include "app/editor/platform/system_dialog.hpp"

namespace sandsweep::editor {

// Asks for a file with the desktop's dialog if `prefer_system` and there is one, or else inside the window.
// When saving a file, it asks before an existing file is replaced.
void ask_for_file(Dialogs& dialogs, const FileQuestion& question, bool prefer_system,
                  const std::function<void(const Path&)>& then);

}  // namespace sandsweep::editor
