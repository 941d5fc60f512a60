#pragma once

#include "app/authoring/paint/painter.hpp"
#include "app/editor/dialogs/dialogs.hpp"
#include "app/editor/sand/select_tool.hpp"
#include "app/editor/sand/transform_tool.hpp"
#include "app/editor/view_state.hpp"

namespace sandsweep::editor {

// These are enabled only in Paint, where the selection shows.
std::vector<Action> selection_actions(Workspace& workspace, Painter& painter, SelectTool& tool,
                                      const ViewState& state, Dialogs& dialogs);
std::vector<Action> transform_actions(Painter& painter, TransformTool& tool, ViewState& state,
                                      Dialogs& dialogs);
// The arrow keys, while the transform's box is up.
std::vector<Action> nudge_actions(const Painter& painter, TransformTool& tool, const ViewState& state);

}  // namespace sandsweep::editor
