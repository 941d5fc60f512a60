#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "sim/core/rect.hpp"
#include "sim/core/simd_dispatch.hpp"

// The passes over the bed's texels, on vectors.
namespace sandsweep::water {

// Every array that they read has this many values to spare.
inline constexpr size_t kBedSlack = 32;
// A cell's values have this many bits under the point.
inline constexpr int kRateBits = 4;

// One cell of the bed, and a rate that is blended across it.
struct BedCell {
  Size size;
  uint16_t* heights;  // Each array starts at the cell's corner.
  ptrdiff_t pitch;
  const uint16_t* across;         // How far across the cell each column lies, out of 65536.
  const uint16_t* down;           // Likewise, each row.
  std::array<uint16_t, 4> rates;  // At its corners, row by row.
};

// How easily the texels of a cell give way, out of 65536. The pattern repeats, `side` texels each way.
struct Softness {
  const uint16_t* tile;  // Each row goes on for kBedSlack values.
  int side;              // A power of 2.
  int left;
  int top;
};

struct BedKernels {
  SimdTarget target;
  // Lifts the rate, times the softness, less `resistance`, but nothing from under `bases`. Returns how much.
  int64_t (*scour)(const BedCell& cell, const uint16_t* bases, const Softness& softness, uint16_t resistance);
  // Adds the rate, and returns how much.
  int64_t (*land)(const BedCell& cell);
  // A bit for each of 32 texels that stands less than `thin` over its base.
  uint32_t (*find_bare)(const uint16_t* heights, const uint16_t* bases, uint16_t thin);
};

// Every build of them that this processor can run: fastest last.
std::vector<const BedKernels*> available_bed_kernels();

}  // namespace sandsweep::water
