#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace sandsweep::sand::cpu {

inline constexpr int kBrushSide = 2048;  // The brush's radius, when measured across the stroke.

// How deeply one stroke's bristles dig at each distance from its centre line, out of 256.
using BristleProfile = std::array<uint16_t, 2 * kBrushSide + 1>;

struct Kernels;

// Keeps the profiles of the latest strokes, since each costs as much as a sweep.
class BristleProfiles {
 public:
  // Valid until the next call.
  const BristleProfile& of(uint32_t bristle_key, int bristles, const Kernels& kernels);

 private:
  struct Kept {
    uint32_t bristle_key = 0;
    int bristles = -1;
    BristleProfile profile{};
  };

  std::array<Kept, 4> kept_;
  size_t made_ = 0;
};

}  // namespace sandsweep::sand::cpu
