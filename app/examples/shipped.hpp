#pragma once

#include <string>
#include <vector>

#include "presets/format/preset.hpp"

namespace sandsweep::examples {

struct Shipped {
  std::string name;  // Of its file in presets/library.
  Preset preset;
};

// The digs, or only the one of this name. Each takes a second or two to make.
std::vector<Shipped> shipped_presets(std::string_view only = {});

}  // namespace sandsweep::examples
