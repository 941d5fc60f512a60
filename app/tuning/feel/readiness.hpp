#pragma once

#include "presets/format/preset.hpp"

namespace sandsweep::feel {

// What is wrong with a pile before anyone touches it. Each is at a key.
Warnings start_warnings(const Preset& preset);
// Those, and whether simulated players can finish it.
Warnings finish_warnings(const Preset& preset);

}  // namespace sandsweep::feel
