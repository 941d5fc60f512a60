#include "sim/sand/cpu/bristle_profile.hpp"

#include "sim/sand/cpu/kernels.hpp"

namespace sandsweep::sand::cpu {

const BristleProfile& BristleProfiles::of(uint32_t bristle_key, int bristles, const Kernels& kernels) {
  for (const Kept& kept : kept_) {
    if (kept.bristle_key == bristle_key && kept.bristles == bristles) return kept.profile;
  }
  Kept& kept = kept_[made_++ % kept_.size()];
  kept.bristle_key = bristle_key;
  kept.bristles = bristles;
  kernels.make_profile(bristle_key, bristles, kept.profile);
  return kept.profile;
}

}  // namespace sandsweep::sand::cpu
