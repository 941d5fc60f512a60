#pragma once

#include "app/art/shipped.hpp"

namespace sandsweep::art {

std::vector<Shipped> water_presets();
Preset dam_break();

}  // namespace sandsweep::art
