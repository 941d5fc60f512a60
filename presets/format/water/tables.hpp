#pragma once

#include "presets/format/settings_table.hpp"

namespace sandsweep {

// Their rows need a Settings that has water.
std::span<const Setting<Settings>> water_physics_table();
std::span<const Setting<Settings>> water_look_table();

std::span<const Setting<water::Emitter>> emitter_table();
std::span<const Setting<water::Volume>> volume_table();
std::span<const Setting<water::Obstacle>> obstacle_table();

// Calls visit(key, list, table) for each sort of thing that stands in the tank.
template <typename Visit>
void for_each_fixture_list(water::Physics& physics, const Visit& visit) {
  visit("emitters", physics.emitters, emitter_table());
  visit("volumes", physics.volumes, volume_table());
  visit("obstacles", physics.obstacles, obstacle_table());
}

}  // namespace sandsweep
