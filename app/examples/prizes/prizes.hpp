#pragma once

#include "app/examples/prizes/relief.hpp"

// The shipped prizes, as shapes for cast() and photograph().
namespace sandsweep::examples {

Surface sun_disc(glm::vec2 at);
Surface ammonite(glm::vec2 at);
Surface ruby_brooch(glm::vec2 at);
Surface ornate_key(glm::vec2 at);
Surface winged_scarab(glm::vec2 at);
Surface pocket_watch(glm::vec2 at);
Surface trilobite(glm::vec2 at);
Surface tablet(glm::vec2 at);

Surface king_coin(glm::vec2 at);
Surface owl_coin(glm::vec2 at);
Surface galley_coin(glm::vec2 at);
Surface barley_coin(glm::vec2 at);
Surface holed_coin(glm::vec2 at);

}  // namespace sandsweep::examples
