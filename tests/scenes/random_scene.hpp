#pragma once

#include "app/runtime/player.hpp"

namespace sandsweep::scenes {

struct Scene {
  Preset preset;
  Gesture gesture;
};

// A seeded pile, settings and gesture of several fingers. Half of all settings are at an end of their range.
Scene random_scene(uint32_t seed, int largest_side);

// All that a game can see of a dig.
struct Result {
  uint64_t hash_in_flight = 0;
  uint64_t hash = 0;
  int64_t rest_tick = 0;
  int64_t mass = 0;
  double progress = 0;
  sand::Ledger ledger;
  std::vector<sand::Event> events;

  bool operator==(const Result&) const = default;
};

// Plays the scene until it rests.
Result result_of(const Scene& scene, Backend backend);

}  // namespace sandsweep::scenes
