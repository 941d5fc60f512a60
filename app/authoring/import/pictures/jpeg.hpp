#pragma once

#include <string_view>

#include "sim/core/image.hpp"

namespace sandsweep {

bool is_jpeg(std::string_view bytes);

// Turned upright as its EXIF data asks. Throws InputError.
DeepImage decode_jpeg(std::string_view bytes);

}  // namespace sandsweep
