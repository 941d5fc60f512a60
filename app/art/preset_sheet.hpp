#pragma once

#include <span>
#include <string>

#include "app/art/shipped.hpp"

namespace sandsweep::art {

// A JPEG of the presets side by side, each half dug. Makes its own GL context.
std::string preset_sheet(std::span<const Shipped> presets);

}  // namespace sandsweep::art
