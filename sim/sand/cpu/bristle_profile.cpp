#include "sim/sand/cpu/bristle_profile.hpp"

#include "sim/core/integer_math.hpp"

namespace sandsweep::sand::cpu {
namespace {

// Smooth noise from 0 to 255 along `place`, with knots 256 apart.
int ripple(int place, uint32_t key) {
  const uint32_t knot = key + static_cast<uint32_t>(place >> 8);
  const auto left = static_cast<int>(mix32(knot) >> 24);
  const auto right = static_cast<int>(mix32(knot + 1) >> 24);
  const int between = place & 255;
  return left + (((right - left) * ((between * between * (768 - 2 * between)) >> 16)) >> 8);
}

}  // namespace

const BristleProfile& BristleProfiles::of(uint32_t bristle_key, int bristles) {
  for (const Kept& kept : kept_) {
    if (kept.bristle_key == bristle_key && kept.bristles == bristles) return kept.profile;
  }
  Kept& kept = kept_[made_++ % kept_.size()];
  kept.bristle_key = bristle_key;
  kept.bristles = bristles;
  int side = -kBrushSide;
  for (uint16_t& depth : kept.profile) {
    const int bristle = ripple(side + kBrushSide, bristle_key) + ripple(side * 3 + 16384, bristle_key) - 255;
    depth = static_cast<uint16_t>(256 + ((bristle * bristles) >> 9));
    ++side;
  }
  return kept.profile;
}

}  // namespace sandsweep::sand::cpu
