#pragma once

#include "app/editor/actions.hpp"
#include "app/editor/import_commands.hpp"

namespace sandsweep::editor {

// Its own, or else one from its number.
std::string prize_name(const Document& document, size_t index);

// Adding a prize, and what can be done to the selected one in any medium that allows it.
std::vector<Action> prize_actions(Workspace& workspace, ImportCommands& imports, Dialogs& dialogs);

}  // namespace sandsweep::editor
