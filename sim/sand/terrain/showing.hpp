#pragma once

#include <bit>

#include "sim/reveal/reveal.hpp"
#include "sim/sand/terrain/terrain.hpp"

// How much of the prizes shows on a terrain, under sand or silt.
namespace sandsweep::sand {

// Where progress is measured: over the prizes, less what the ground hides of them.
inline PackedMask prize_mask(const Terrain& terrain, std::span<const Prize> prizes) {
  PackedMask mask(mask_of(prizes, terrain.size()));
  if (!terrain.excavated()) return mask;
  for_each_strip(Rect::of(terrain.size()), terrain.size(),
                 [&](int column, int y, int /*left*/, int /*count*/) {
                   for (int prize = 0; prize < mask.prizes(); ++prize)
                     mask.strip(prize, column, y) &= ~terrain.stones().strip(0, column, y);
                 });
  return mask;
}

// Adds those of a strip's `texels` that the mask covers.
inline void count_masked(const PackedMask& mask, int column, int y, uint32_t texels, MaskCounts& counts) {
  uint32_t any = 0;
  for (int prize = 0; prize < mask.prizes(); ++prize) {
    const uint32_t own = mask.strip(prize, column, y) & texels;
    if (own != 0) counts.by_prize[static_cast<size_t>(prize)] += std::popcount(own);
    any |= own;
  }
  counts.whole += std::popcount(any);
}

}  // namespace sandsweep::sand
