#pragma once

#include "presets/format/preset.hpp"

namespace sandsweep::feel {

// What is wrong with a sand preset before anyone touches it, each as "key: cause".
Warnings start_warnings(const Preset& preset);
// What a designer should know before a preset ships. For sand: those, and whether simulated players can
// finish it. For water: its cautions.
Warnings export_warnings(const Preset& preset);

}  // namespace sandsweep::feel
