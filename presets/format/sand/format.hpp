#pragma once

#include "presets/format/preset.hpp"
#include "sim/sand/terrain/site.hpp"

namespace sandsweep {

// These throw std::bad_variant_access for another medium's settings.
inline sand::Parameters& sand_of(Settings& settings) { return std::get<sand::Parameters>(settings.medium); }
inline const sand::Parameters& sand_of(const Settings& settings) {
  return std::get<sand::Parameters>(settings.medium);
}

namespace sand {

const MediumFormat& format();

inline Site site_of(const Preset& preset) {
  return {preset.thickness, preset.upper_strata, &preset.floor, preset.prizes};
}

std::span<const Setting<Settings>> physics_table();
std::span<const Setting<Settings>> look_table();
std::span<const TextureSetting> texture_table();

}  // namespace sand
}  // namespace sandsweep
