#pragma once

#include "app/authoring/library/library.hpp"
#include "app/editor/dialogs/dialogs.hpp"
#include "render/gl/api.hpp"

namespace sandsweep::editor {

std::unique_ptr<Dialog> gallery_dialog(const gl::Api& api, std::function<void(const LibraryEntry&)> then);

}  // namespace sandsweep::editor
