#pragma once

#include "app/authoring/saving/disk.hpp"
#include "presets/format/preset.hpp"

namespace sandsweep::publish {

// Writes what a port needs to prove itself into `folder`.
void write_kit(const Preset& preset, const Path& folder, Warnings& warnings);

}  // namespace sandsweep::publish
