#pragma once

#include <glm/vec2.hpp>

#include "sim/core/grid.hpp"

// The shipped piles. A place is measured from the canvas's centre, in widths of the canvas.
namespace sandsweep::examples {

ThicknessMap pile(Size size, float (*thickness_at)(glm::vec2));

float rippled_mound(glm::vec2 at);
float dug_earth(glm::vec2 at);
float cinder_cone(glm::vec2 at);
float snowdrift(glm::vec2 at);
float raked_spiral(glm::vec2 at);
float settled_dust(glm::vec2 at);

}  // namespace sandsweep::examples
