#pragma once

#include <span>

#include "sim/water/sph/kernels.hpp"

// Turns the player's fingers and tilt into what acts on the water.
namespace sandsweep::water {

// Whether a finger comes near enough to the tank to move any water.
bool reaches_tank(const Physics& physics, const Sweep& sweep);

// `drag` is the share of its speed that all water loses in a second.
ExternalForces external_forces_for(const Physics& physics, const Rules& rules, std::span<const Sweep> sweeps,
                                   Point tilt, double drag, int substep);

}  // namespace sandsweep::water
