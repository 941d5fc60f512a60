#pragma once

#include "presets/format/preset.hpp"

namespace sandsweep::examples {

Preset relic_dig();
Preset soil_dig();
Preset ash_dig();
Preset snow_dig();
Preset gold_dig();
Preset dust_dig();
Preset fossil_dig();
Preset coins_dig();
Preset tablet_dig();

}  // namespace sandsweep::examples
