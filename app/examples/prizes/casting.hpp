#pragma once

#include "app/examples/prizes/relief.hpp"
#include "sim/core/prize.hpp"

namespace sandsweep::examples {

// How a shape becomes a prize, and what the years have done to it.
struct Casting {
  int side = 400;     // Of its pictures, before their empty margins are cut.
  double size = 0.4;  // Of the shape's square, as a share of the canvas's shorter side.
  // The share of its broad form that is kept. As in a bas-relief, details keep their full slopes.
  float bulk = 0.6F;
  float stands_on = 0;  // The thickness of the floor under it.

  glm::vec3 dirt{0.07F, 0.045F, 0.025F};  // Linear.
  float dirtiness = 0.6F;                 // Of its crevices.
  float battering = 1;                    // How bent, dented and scratched it is.
};

// A solid prize, with its own unlit colours, heights and finishes. `shape` is as for photograph().
Prize cast(const std::function<Surface(glm::vec2)>& shape, const Casting& casting);

}  // namespace sandsweep::examples
