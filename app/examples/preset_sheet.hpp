#pragma once

#include <span>
#include <string>

#include "app/examples/shipped.hpp"

namespace sandsweep::examples {

// A JPEG of the presets in rows, each partly dug. Makes its own GL context.
std::string preset_sheet(std::span<const Shipped> presets);

}  // namespace sandsweep::examples
