#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "presets/format/json_node.hpp"
#include "presets/format/settings_table.hpp"

namespace sandsweep {

inline constexpr int kFormatVersion = 1;

// Everything that a game needs to play one pile or tank.
struct Preset {
  Settings settings;
  std::vector<Prize> prizes;
  ThicknessMap thickness;  // Only sand has one.

  [[nodiscard]] Size canvas() const {
    return settings.water ? water::canvas_of(settings.water->physics.tank) : thickness.size();
  }
};

// The shape to show a preset in, with this longer side. At 0 it is the natural size.
Size picture_size(const Preset& preset, int longer_side = 0);

// These throw InputError.
Preset read_preset(const JsonNode& file, Warnings& warnings);
Preset read_preset(std::string_view bytes, Warnings& warnings);

// Equal presets give equal bytes. Throws InputError if it could not be played.
std::string write_preset(const Preset& preset);

}  // namespace sandsweep
