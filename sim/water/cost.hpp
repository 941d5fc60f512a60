#pragma once

#include <optional>
#include <vector>

#include "sim/core/message.hpp"
#include "sim/water/physics.hpp"

// What can be said of a scene without running it.
namespace sandsweep::water {

struct Cost {
  int particles = 0;  // Once every emitter has stopped. Obstacles, drains and choking can leave fewer.
  int substeps = 0;   // In each tick.
  size_t bytes = 0;
  double desktop_ms = 0;  // An estimate of one tick on one thread.
};

Cost cost_of(const Physics& physics);
// In metres, as the water feels it.
double finger_radius(const Physics& physics);
// About how far from a touch the water scours, whatever the finger does.
double reach_of_hand(const Physics& physics);

// Why the scene cannot be run. Like each caution, it is at a key.
std::optional<Message> refusal(const Physics& physics);
// What the designer should know about a scene that does run.
std::vector<Message> cautions(const Physics& physics);
// If the silt's canvas has another shape than the floor.
std::optional<Message> stretch_caution(const Physics& physics, Size canvas);

}  // namespace sandsweep::water
