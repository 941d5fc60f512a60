#pragma once

#include "app/examples/prizes/relief.hpp"

namespace sandsweep::examples {

Material gold(glm::vec2 at);
Material silver(glm::vec2 at);
Material bronze(glm::vec2 at);
Material turquoise(glm::vec2 at);
Material lapis(glm::vec2 at);
Material jade(glm::vec2 at, float paleness);
// Polished stones. `across` runs from -1 to 1 over one.
Material carnelian(glm::vec2 across);
Material sapphire(glm::vec2 across);

}  // namespace sandsweep::examples
