#pragma once

#include "app/authoring/saving/disk.hpp"

namespace sandsweep::editor {

// Opens the window on `file`, or on the example if that is empty, and returns when it is closed.
// With `inspect`, each frame writes the editor's state and its widgets' places to that file.
void run(const Path& file, const Path& inspect);

}  // namespace sandsweep::editor
