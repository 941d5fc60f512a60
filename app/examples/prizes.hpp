#pragma once

#include "app/examples/relief.hpp"

// The shipped prizes, as shapes for photograph().
namespace sandsweep::examples {

Surface sun_disc(glm::vec2 at);
Surface ammonite(glm::vec2 at);
Surface ruby_brooch(glm::vec2 at);
Surface ornate_key(glm::vec2 at);
Surface winged_scarab(glm::vec2 at);
Surface pocket_watch(glm::vec2 at);

}  // namespace sandsweep::examples
