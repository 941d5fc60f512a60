#pragma once

#include "app/editor/compare/replay_dialog.hpp"

namespace sandsweep::editor {

// One take under a grid of two settings. A click adopts a cell.
std::unique_ptr<Dialog> sheet_dialog(const gl::Api& api, Workspace& workspace, const Timeline& timeline);

}  // namespace sandsweep::editor
