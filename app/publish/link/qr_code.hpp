#pragma once

#include <string>

#include "sim/core/image.hpp"

namespace sandsweep::publish {

// A cell for each module, 1 where it is dark, with the light margin that a camera needs.
Grid<uint8_t> qr_code(const std::string& text);

}  // namespace sandsweep::publish
