#pragma once

#include "app/runtime/player.hpp"

namespace sandsweep {

// How long a take goes on after an event, so that its payoff can be seen.
inline constexpr int kRunOnTicks = kTicksPerSecond * 5 / 2;

// Whether any of its strengths is set, besides that of the haptics.
bool shows_anything(const Payoff& payoff);
// The payoff of the player's latest event may not be over, even if the dig rests.
bool runs_on(const Player& player);

}  // namespace sandsweep
