#pragma once

#include "app/authoring/saving/disk.hpp"
#include "sim/core/prize.hpp"

namespace sandsweep {

enum class PrizeMap : uint8_t { kHeights, kNormals, kFinishes };

// Gives the prize its height, or its finishes, from a picture. Throws FileError, and then changes nothing.
void import_prize_map(const Path& file, PrizeMap kind, Prize& prize, Warnings& warnings);

}  // namespace sandsweep
