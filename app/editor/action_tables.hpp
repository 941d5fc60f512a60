#pragma once

#include "app/authoring/paint/painter.hpp"
#include "app/editor/actions.hpp"
#include "app/editor/import_commands.hpp"
#include "app/editor/medium_editor.hpp"
#include "app/editor/view_state.hpp"

// Every action of the editor, by what it acts on.
namespace sandsweep::editor {

using CurrentMedium = std::function<MediumEditor&()>;

// Empty, and named by its number.
Layer new_layer(const Document& document, int stratum);

std::vector<Action> file_actions(const gl::Api& api, FileCommands& files, ImportCommands& imports,
                                 const Workspace& workspace, const Timeline& timeline, Dialogs& dialogs,
                                 const std::function<void()>& quit);
std::vector<Action> edit_actions(Workspace& workspace, Dialogs& dialogs);
std::vector<Action> paint_actions(Painter& painter, BrushShelf& shelf, ViewState& state, Dialogs& dialogs);
std::vector<Action> play_actions(Timeline& timeline, ViewState& state, const CurrentMedium& medium);
std::vector<Action> view_actions(ViewState& state, const CurrentMedium& medium, const Workspace& workspace,
                                 Preferences& preferences);

}  // namespace sandsweep::editor
