#pragma once

#include <functional>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include "sim/core/image.hpp"

namespace sandsweep::examples {

struct Material {
  glm::vec3 colour{};  // Linear.
  float metal = 0;
  float gloss = 0;
  glm::vec3 glow{};  // Light that comes back out of it.
};

struct Surface {
  float height = 0;  // In the same units as the place. Where it is 0 or less, there is no object.
  Material material;
};

// Lights an object from the top left, as the default look lights sand. `shape` is given places from -1 to 1,
// with y down.
Image photograph(int side, const std::function<Surface(glm::vec2)>& shape);

}  // namespace sandsweep::examples
