#pragma once

#include <string>
#include <vector>

#include "presets/format/preset.hpp"

namespace sandsweep::examples {

struct Shipped {
  std::string name;  // Of its file in presets/library.
  Preset preset;
};

// The sand ones. Making them takes several seconds.
std::vector<Shipped> shipped_presets();

}  // namespace sandsweep::examples
