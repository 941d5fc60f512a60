#pragma once

#include <string>

#include "presets/format/preset.hpp"

namespace sandsweep::ports {

// One HTML file that plays the preset. Throws if the WebAssembly module is missing, and says how to get it.
std::string web_page(const Preset& preset, const std::string& title);

}  // namespace sandsweep::ports
