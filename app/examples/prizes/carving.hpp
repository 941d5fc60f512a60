#pragma once

#include <glm/glm.hpp>
#include <numbers>

#include "app/examples/prizes/relief.hpp"

// Tools for describing an object one place at a time.
namespace sandsweep::examples {

inline constexpr float kTurn = 2 * std::numbers::pi_v<float>;

// The highest of the parts laid on one place.
struct Carving : Surface {
  // The part is there only where `profile` is above 0.
  void lay(float base, float rise, float profile, const Material& part);
  // A round wire, `distance` from its centre line, or a bead, that far from its centre.
  void wire(float base, float distance, float radius, const Material& part);
};

// A place's share of a pattern that repeats `count` times around the centre, clockwise from the top.
struct Sector {
  Sector(glm::vec2 at, int count, float phase = 0);
  int index;
  float aside;  // From the sector's centre line.
};

// 1 in the middle of a band or bead, falling along a circle to 0 at `radius` from it.
float rounded(float distance, float radius);
// The same for an ellipse around the origin.
float dome(glm::vec2 at, glm::vec2 radii);
// 0 on an outline, rising along a circle to 1 at `width` inside it.
float pillow(float inset, float width);
// 1 on a cut or a painted line, and 0 from `half_width` away.
float line(float distance, float half_width);
float distance_to_segment(glm::vec2 at, glm::vec2 from, glm::vec2 to);
glm::vec2 turned(glm::vec2 at, float turns);
// Round bumps of assorted sizes, about 1 apart and up to 1 high. `share` of the places for one are taken.
float pimples(glm::vec2 at, float share, uint32_t seed);

}  // namespace sandsweep::examples
