#pragma once

#include "presets/format/preset.hpp"

namespace sandsweep::feel {

// What is wrong with a sand preset before anyone touches it, each as "key: cause".
Warnings start_warnings(const Preset& preset);
// What a designer should know before it ships: those, and whether simulated players can finish it.
Warnings export_warnings(const Preset& preset);

}  // namespace sandsweep::feel
