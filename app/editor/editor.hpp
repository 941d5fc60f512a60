#pragma once

#include "app/files/disk.hpp"

namespace sandsweep::editor {

// Opens the window on `file`, or on the example if that is empty, and returns when it is closed.
void run(const Path& file);

}  // namespace sandsweep::editor
