#pragma once

#include "app/authoring/document/document.hpp"
#include "app/authoring/saving/disk.hpp"
#include "app/editor/dialogs/dialogs.hpp"
#include "render/gl/api.hpp"

namespace sandsweep::editor {

enum class ImportAs : uint8_t { kLayer, kPrize, kProject };

// `link` says how to read the image; `keep_linked` says whether to go on watching it.
using ImportChoice = std::function<void(ImportAs use, const ImageLink& link, bool keep_linked)>;

// Shows what each channel of an image would give. Throws FileError if it cannot be read.
std::unique_ptr<Dialog> import_dialog(const gl::Api& api, const Path& file, ImportAs use, ImportChoice then);

}  // namespace sandsweep::editor
