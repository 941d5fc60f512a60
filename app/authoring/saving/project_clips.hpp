#pragma once

#include <nlohmann/json_fwd.hpp>

#include "app/authoring/sound/clip.hpp"
#include "presets/format/json_node.hpp"

namespace sandsweep {

// Of `project.sounds`. It throws InputError. What the bytes hold is only found out when they are played.
Clips read_clips(const JsonNode& sounds, Warnings& warnings);
// Into a project's file, which is then of version 2. Without a clip it adds nothing.
void write_clips(const Clips& clips, nlohmann::ordered_json& file);

}  // namespace sandsweep
