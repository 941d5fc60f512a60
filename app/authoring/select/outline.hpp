#pragma once

#include <glm/vec2.hpp>
#include <vector>

#include "app/authoring/document/tiled_map.hpp"

namespace sandsweep {

// The corners of a closed path along the edges of texels.
using Outline = std::vector<glm::vec2>;

// Around everything that is above `share` of full: clockwise, and the other way round holes.
std::vector<Outline> outlines_of(const TiledMap& map, double share = 0.5);

}  // namespace sandsweep
