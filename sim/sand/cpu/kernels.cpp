// Highway includes this file once for each of its targets.
#include "sim/sand/cpu/kernels.hpp"

#include "sim/core/simd_config.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "sim/sand/cpu/kernels.cpp"
#include <hwy/foreach_target.h>

#include "sim/core/simd_target-inl.hpp"
#include "sim/sand/cpu/excavation/dig-inl.hpp"
#include "sim/sand/cpu/excavation/land-inl.hpp"
#include "sim/sand/cpu/excavation/slide-inl.hpp"
#include "sim/sand/cpu/flow-inl.hpp"
#include "sim/sand/cpu/gust-inl.hpp"
#include "sim/sand/cpu/pack-inl.hpp"
#include "sim/sand/cpu/settle-inl.hpp"
#include "sim/sand/cpu/slump-inl.hpp"
#include "sim/sand/cpu/survey-inl.hpp"
#include "sim/sand/cpu/touch-inl.hpp"

namespace sandsweep::sand::cpu {
namespace HWY_NAMESPACE {

constexpr Kernels kKernels{.target = sandsweep::HWY_NAMESPACE::kSimdTarget,
                           .survey = survey,
                           .pack_strips = pack_strips,
                           .slump = slump,
                           .make_profile = make_profile,
                           .touch = touch,
                           .wipe = wipe,
                           .blow = blow,
                           .hop_across = hop_across,
                           .hop_down = hop_down,
                           .settle = settle,
                           .count_uncovered = count_uncovered,
                           .slide = slide,
                           .dig = dig,
                           .land = land};

}  // namespace HWY_NAMESPACE

#if HWY_ONCE
std::vector<const Kernels*> available_kernels() {
  return runnable<Kernels>({SANDSWEEP_EACH_TARGET(kKernels)});
}
#endif

}  // namespace sandsweep::sand::cpu
