#pragma once

#include "presets/format/preset.hpp"
#include "sim/core/touch.hpp"

namespace sandsweep::tuning {

inline constexpr int kStandInSwipes = 4;
// For a pile that nobody has brushed yet: swipes across its prize, or across the sand if it has none.
Gesture stand_in_swipes(const Preset& preset);
// One stroke to and fro over the same place, at 12 texels a tick on a canvas 512 texels across.
Gesture steady_brushing(const Preset& preset);

}  // namespace sandsweep::tuning
