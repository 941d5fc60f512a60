#pragma once

#include <glm/vec2.hpp>

namespace sandsweep::examples {

// The distance to the strokes of a letter of an invented script. It fills the square from -1 to 1. Any number
// names a letter.
float distance_to_letter(glm::vec2 at, int letter);

}  // namespace sandsweep::examples
