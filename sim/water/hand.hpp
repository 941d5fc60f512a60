#pragma once

#include <span>

#include "sim/water/physics.hpp"

// What the player's finger does where it does not stir.
namespace sandsweep::water {

// The nozzle in the hand, over the middle of the tank.
Emitter hand_emitter(const Physics& physics);
// Where its stream is to land, at this share of the sweep's tick.
Vec3 aim_of(const Physics& physics, const Sweep& sweep, double share);

// The phone's tilt, with what the tank's slope and a finger add to it.
Point whole_tilt(const Physics& physics, Point phone, std::span<const Sweep> sweeps);

}  // namespace sandsweep::water
