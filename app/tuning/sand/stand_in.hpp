#pragma once

#include "presets/format/preset.hpp"
#include "sim/core/touch.hpp"

namespace sandsweep::tuning {

inline constexpr int kStandInSwipes = 4;
// For a pile that nobody has brushed yet: swipes across its prize, or across the sand if it has none.
Gesture stand_in_swipes(const Preset& preset);

}  // namespace sandsweep::tuning
