#pragma once

#include "app/examples/shipped.hpp"

namespace sandsweep::examples {

// Water that reveals: by stirring, by tilting and with a jet.
std::vector<Shipped> silt_presets();

}  // namespace sandsweep::examples
