#pragma once

#include "app/tuning/pool/reading.hpp"

namespace sandsweep::tuning {

// One for each override that lets a player tell a rarity before digging, or by the tools.
Warnings giveaway_warnings(const Preset& banner);
// One for each flag that any prize's current reading has, which names the first few. It digs nothing.
Warnings pool_warnings(const Preset& banner, const Pool& pool, const Thumb& thumb);

}  // namespace sandsweep::tuning
