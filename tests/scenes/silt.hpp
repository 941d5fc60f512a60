#pragma once

#include "tests/scenes/scenes.hpp"

namespace sandsweep::scenes {

// A shallow pool of 512 particles with an even bed of silt, over one coin.
Preset silted_pool(int texels = 128);
// Any mix of controls, nozzles, drains, slopes and silt's settings, on a small uneven bed.
Preset random_silt(uint32_t seed);
// A finger that goes round the middle, `turns` times a second.
Gesture circling(double seconds, double radius = 0.2, double turns = 1);

}  // namespace sandsweep::scenes
