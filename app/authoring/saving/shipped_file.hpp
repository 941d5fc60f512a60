#pragma once

#include <optional>

#include "app/authoring/saving/disk.hpp"

namespace sandsweep {

// Finds a file that comes with the program: beside it, or in ../share/sandsweep once it is installed.
std::optional<Path> find_shipped_file(const Path& name);

}  // namespace sandsweep
