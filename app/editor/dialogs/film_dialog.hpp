#pragma once

#include "app/editor/file_commands.hpp"
#include "app/publish/film/film.hpp"

namespace sandsweep::editor {

// Asks how to film the take and where to put it, and then does so. `options` keeps the answers.
std::unique_ptr<Dialog> film_dialog(const gl::Api& api, const Workspace& workspace, const Timeline& timeline,
                                    FileCommands& files, Dialogs& dialogs, publish::FilmOptions& options);

}  // namespace sandsweep::editor
