#pragma once

#include "presets/format/error.hpp"
#include "sim/core/prize.hpp"

namespace sandsweep {

enum class PrizeMap : uint8_t { kHeights, kNormals, kFinishes };

// The prize with its height, or its finishes, from a picture. Throws InputError.
Prize with_map(Prize prize, PrizeMap kind, const DeepImage& map, Warnings& warnings);

}  // namespace sandsweep
