#pragma once

#include "sim/sand/terrain/terrain.hpp"

namespace sandsweep::sand {

inline constexpr uint16_t kHidingGround = 1;  // It rises through a prize.
inline constexpr uint16_t kFirstStone = 2;
inline constexpr uint16_t kKindsOfStone = 6;

// What each texel of the floor is drawn as: one of those, or 0 for the ground or a prize. The floor is only
// heights, so a stone is whatever stands steeply out of it.
Grid<uint16_t> floor_kinds(const Terrain& terrain, std::span<const Prize> prizes);

}  // namespace sandsweep::sand
