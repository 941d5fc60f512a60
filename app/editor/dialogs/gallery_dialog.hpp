#pragma once

#include "app/editor/dialogs/dialogs.hpp"
#include "app/library/library.hpp"
#include "render/gl/api.hpp"

namespace sandsweep::editor {

std::unique_ptr<Dialog> gallery_dialog(const gl::Api& api, std::function<void(const LibraryEntry&)> then);

}  // namespace sandsweep::editor
