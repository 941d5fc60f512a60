#pragma once

#include "sim/core/archive.hpp"
#include "sim/sand/changing_planes.hpp"

// Model 2 is saved as how far it has departed from its terrain, which is 0 wherever nothing happened and
// leaves out the terrain's detail: the loose sand in place of the surface, and how far it was dug in place of
// the packed height.
namespace sandsweep::sand {

void to_departures(ChangingPlanes& planes, const Terrain& terrain);
// It checks that the terrain could have come to that.
void from_departures(ChangingPlanes& planes, const Terrain& terrain, const Archive& archive);

}  // namespace sandsweep::sand
