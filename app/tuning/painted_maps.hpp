#pragma once

#include <vector>

#include "presets/format/preset.hpp"

namespace sandsweep::tuning {

// Every map of a preset that has the canvas's size: its strata, and the floor if it has one.
inline std::vector<ThicknessMap*> painted_maps(Preset& preset) {
  std::vector<ThicknessMap*> maps{&preset.thickness};
  for (ThicknessMap& stratum : preset.upper_strata) maps.push_back(&stratum);
  if (!preset.floor.empty()) maps.push_back(&preset.floor);
  return maps;
}

}  // namespace sandsweep::tuning
