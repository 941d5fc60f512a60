#pragma once

#include "app/runtime/player.hpp"
#include "render/payoff_moments.hpp"

namespace sandsweep {

// How long a take goes on after an event, so that its payoff can be seen.
inline constexpr int kRunOnTicks = Moments::kTicksToRest;

// The payoff of the player's latest event may not be over, even if the dig rests.
bool runs_on(const Player& player);

}  // namespace sandsweep
