#pragma once

#include "app/authoring/saving/disk.hpp"

namespace sandsweep::cli {

// Replaces this process with sandsweep-editor, the same program with the editor linked in. That keeps GLFW
// and X11 out of this one. It returns only by throwing.
void launch_editor(const Path& file, const Path& inspect);

}  // namespace sandsweep::cli
