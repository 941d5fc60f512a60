#pragma once

#include "presets/format/preset.hpp"

namespace sandsweep::art {

// A gold sun disc under a mound of desert sand: the example that the editor opens on.
Preset relic();

}  // namespace sandsweep::art
