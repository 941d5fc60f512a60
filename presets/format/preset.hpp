#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "presets/format/json_node.hpp"
#include "presets/format/settings_table.hpp"

namespace sandsweep {

inline constexpr int kFormatVersion = 1;

// Everything that a game needs to play one pile.
struct Preset {
  Settings settings;
  std::vector<sand::Prize> prizes;
  ThicknessMap thickness;
};

// These throw InputError.
Preset read_preset(const JsonNode& file, Warnings& warnings);
Preset read_preset(std::string_view bytes, Warnings& warnings);

// Equal presets give equal bytes.
std::string write_preset(const Preset& preset);

}  // namespace sandsweep
