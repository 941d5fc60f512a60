#pragma once

#include "app/runtime/player.hpp"

namespace sandsweep::scenes {

struct Scene {
  Preset preset;
  Gesture gesture;
};

// A seeded pile, settings and gesture of several fingers. Half of all settings are at an end of their range.
Scene random_scene(uint32_t seed, int largest_side);

// The same with tools, wiping, a time limit, more prizes, and changes of tool and a skip in the gesture.
Scene with_extras(Scene scene, uint32_t seed);
// The same in model 2, with strata, a floor, solid prizes and all five tools.
Scene excavated(Scene scene, uint32_t seed);

// All that a game can see of a dig.
struct Result {
  uint64_t hash_in_flight = 0;
  uint64_t hash = 0;
  int64_t rest_tick = 0;
  int64_t mass = 0;
  double progress = 0;
  sand::Ledger ledger;
  std::vector<Event> events;
  std::vector<Event> prize_events;
  MaskCounts uncovered;
  Ending ending{};

  bool operator==(const Result&) const = default;
};

// Plays the scene until it rests.
Result result_of(const Scene& scene, Backend backend);

}  // namespace sandsweep::scenes
