#pragma once

#include "sim/core/image.hpp"

namespace sandsweep::water {

inline constexpr int kWavesSide = 256;

// A repeating patch of small waves. Red and green hold their slopes, and blue the light that they cast.
const Image& waves_image();

}  // namespace sandsweep::water
