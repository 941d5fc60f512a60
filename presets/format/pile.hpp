#pragma once

#include <nlohmann/json_fwd.hpp>

#include "presets/format/preset.hpp"

// The painted pictures of a preset: one pile, or strata and a floor.
namespace sandsweep {

// A preset's plain pile, or a project's layers.
std::optional<JsonNode> painting_in(const JsonNode& file);
// The preset must have its settings.
void read_pile(const JsonNode& file, Preset& preset);
void write_pile(const Preset& preset, nlohmann::ordered_json& images, Deflate deflate);
// Points a file's strata and floor at those images.
void name_pile(const Preset& preset, nlohmann::ordered_json& file);

}  // namespace sandsweep
