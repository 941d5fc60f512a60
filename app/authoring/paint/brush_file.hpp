#pragma once

#include <string>

#include "app/authoring/paint/brush.hpp"
#include "presets/format/json_node.hpp"

namespace sandsweep {

// JSON with the tips embedded.
std::string write_brush(const Brush& brush);
// Throws InputError, or TooNewError if the file is from a later release.
Brush read_brush(const JsonNode& file, Warnings& warnings);

}  // namespace sandsweep
