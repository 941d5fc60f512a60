#pragma once

#include "app/authoring/document/workspace.hpp"
#include "app/editor/actions.hpp"
#include "app/editor/dialogs/dialogs.hpp"
#include "app/editor/view_state.hpp"

namespace sandsweep::editor {

// Each opens its generator's dialog, with the settings that it had last.
std::vector<Action> generator_actions(Workspace& workspace, ViewState& state, Dialogs& dialogs);

}  // namespace sandsweep::editor
