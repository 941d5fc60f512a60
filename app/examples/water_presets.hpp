#pragma once

#include "app/examples/shipped.hpp"

namespace sandsweep::examples {

std::vector<Shipped> water_presets();
Preset dam_break();

}  // namespace sandsweep::examples
