#pragma once

#include "presets/format/medium_format.hpp"

namespace sandsweep {

// These throw std::bad_variant_access for another medium's settings.
inline water::Parameters& water_of(Settings& settings) {
  return std::get<water::Parameters>(settings.medium);
}
inline const water::Parameters& water_of(const Settings& settings) {
  return std::get<water::Parameters>(settings.medium);
}

namespace water {

const MediumFormat& format();

std::span<const Setting<Settings>> physics_table();
std::span<const Setting<Settings>> silt_table();
std::span<const Setting<Settings>> look_table();
std::span<const TextureSetting> texture_table();
std::span<const Setting<Emitter>> emitter_table();
std::span<const Setting<Volume>> volume_table();
std::span<const Setting<Obstacle>> obstacle_table();
std::span<const Setting<Drain>> drain_table();

}  // namespace water
}  // namespace sandsweep
