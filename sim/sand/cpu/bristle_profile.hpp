#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace sandsweep::sand::cpu {

inline constexpr int kBrushSide = 2048;  // The brush's radius, when measured across the stroke.

// At each distance from a stroke's centre line: in the low half how deeply its bristles dig, out of 256, and
// in the high half, half the brush's chord.
using BristleProfile = std::array<uint32_t, 2 * kBrushSide + 1>;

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
