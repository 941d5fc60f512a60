#pragma once

#include "app/editor/actions.hpp"
#include "app/editor/file_commands.hpp"

namespace sandsweep::editor {

// Comparing settings, and sharing a take.
std::vector<Action> compare_actions(const gl::Api& api, Workspace& workspace, Timeline& timeline,
                                    FileCommands& files, Dialogs& dialogs);

}  // namespace sandsweep::editor
