#pragma once

#include "app/editor/compare/replay_dialog.hpp"
#include "app/editor/file_commands.hpp"
#include "app/publish/film/film.hpp"

namespace sandsweep::editor {

// A take, and the one scene or the two that it is played in. A picture shows them at its playhead.
struct FilmSubject {
  TakeSnapshot snapshot;
  std::vector<publish::FilmScene> scenes;
};

// Asks how to film it and where to put it, and then does so. `options` keeps the answers.
std::unique_ptr<Dialog> film_dialog(const gl::Api& api, const Workspace& workspace, FilmSubject subject,
                                    FileCommands& files, Dialogs& dialogs, publish::FilmOptions& options);

}  // namespace sandsweep::editor
