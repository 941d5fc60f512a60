#pragma once

#include "app/authoring/paint/painter.hpp"
#include "app/editor/actions.hpp"
#include "app/editor/import_commands.hpp"
#include "app/editor/panels/canvas_view.hpp"
#include "app/editor/view_state.hpp"
#include "app/editor/water/tank_panel.hpp"

// Every action of the editor, by what it acts on.
namespace sandsweep::editor {

std::vector<Action> file_actions(const gl::Api& api, FileCommands& files, ImportCommands& imports,
                                 const Workspace& workspace, const Timeline& timeline, Dialogs& dialogs,
                                 const std::function<void()>& quit);
std::vector<Action> edit_actions(Workspace& workspace, ImportCommands& imports, Dialogs& dialogs);
std::vector<Action> paint_actions(Painter& painter, BrushShelf& shelf, ViewState& state, Dialogs& dialogs);
std::vector<Action> play_actions(Timeline& timeline, ViewState& state, const Workspace& workspace);
std::vector<Action> view_actions(ViewState& state, CanvasView& view, TankPanel& tank,
                                 const Workspace& workspace, Preferences& preferences);

}  // namespace sandsweep::editor
