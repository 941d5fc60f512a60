#pragma once

#include "app/editor/dialogs/film_dialog.hpp"

namespace sandsweep::editor {

// The settings that were compared last, so that closing the dialog does not lose them.
using LastComparison = std::vector<Settings>;

// The dialog calls it as it closes.
using ExportSides = std::function<void(FilmSubject)>;

// Two settings side by side, on one take and one timeline.
std::unique_ptr<Dialog> ab_dialog(const gl::Api& api, Workspace& workspace, const Timeline& timeline,
                                  LastComparison& last, ExportSides export_sides);

}  // namespace sandsweep::editor
