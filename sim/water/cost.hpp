#pragma once

#include <string>
#include <vector>

#include "sim/water/physics.hpp"

// What can be said of a scene without running it.
namespace sandsweep::water {

struct Cost {
  int particles = 0;  // Once every emitter has stopped.
  int substeps = 0;   // In each tick.
  size_t bytes = 0;
  double desktop_ms = 0;  // An estimate of one tick on one thread.
};

inline Cost cost_of(const Physics& /*physics*/) { return {}; }
// Why the scene cannot be run, as "key: cause", or empty if it can.
inline std::string refusal(const Physics& /*physics*/) { return ""; }
// What the designer should know about a scene that does run, each as "key: cause".
inline std::vector<std::string> cautions(const Physics& /*physics*/) { return {}; }

}  // namespace sandsweep::water
