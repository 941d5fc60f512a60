#pragma once

#include "app/runtime/player.hpp"
#include "presets/format/receipt.hpp"

namespace sandsweep {

// The default bounds on a replay, in ticks that are not skipped: two hours, or ten minutes of costly ones.
inline constexpr int64_t kMostVerifiedTicks = 432'000;
inline constexpr int64_t kMostVerifiedCostlyTicks = 36'000;

// Of the player's dig so far, which `recording` holds from its start.
Receipt receipt_of(Player& player, Gesture recording);

// Restarts, and replays the receipt. Throws ReceiptDiffers with the first thing that differs, or InputError
// if it takes more than `most_ticks` of work, where 0 is the default.
void verify(Player& player, const Receipt& receipt, int64_t most_ticks = 0);

}  // namespace sandsweep
