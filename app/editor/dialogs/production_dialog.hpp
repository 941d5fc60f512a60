#pragma once

#include "app/authoring/saving/outputs.hpp"
#include "app/editor/dialogs/dialogs.hpp"
#include "app/publish/production.hpp"
#include "render/gl/api.hpp"

namespace sandsweep::editor {

using StartProduction = std::function<std::unique_ptr<publish::Production>(Outputs&, Warnings&)>;

// Makes a film or a sheet under a dialog that shows how far it is, or else says why it cannot be made.
// `title` is in English, and none of `inputs` may be replaced.
void produce(const gl::Api& api, Dialogs& dialogs, const char* title, const std::vector<Path>& inputs,
             const Path& output, const StartProduction& start);

}  // namespace sandsweep::editor
