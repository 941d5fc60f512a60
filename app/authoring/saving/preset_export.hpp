#pragma once

#include "presets/format/preset.hpp"

namespace sandsweep {

// For the pictures of a file that ships.
std::string deflate_tightly(std::span<uint8_t> bytes);

// The file that a game ships: write_preset(), with the time taken to make its pictures a quarter smaller.
std::string export_preset(const Preset& preset);
// The same bytes, sooner where it has the pictures that this thread last exported in this way.
std::string export_preset_again(const Preset& preset);

}  // namespace sandsweep
