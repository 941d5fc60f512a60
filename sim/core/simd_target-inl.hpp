// Included once for each of Highway's targets, by a file of kernels.
#include <hwy/highway.h>

#include "sim/core/simd_dispatch.hpp"

namespace sandsweep::HWY_NAMESPACE {

// Highway's namespaces are N_AVX2 and so on.
#if HWY_TARGET & HWY_ENABLED_BASELINE
constexpr SimdTarget kSimdTarget{&HWY_STR(HWY_NAMESPACE)[2], ""};
#else
constexpr SimdTarget kSimdTarget{&HWY_STR(HWY_NAMESPACE)[2], HWY_TARGET_STR};
#endif

}  // namespace sandsweep::HWY_NAMESPACE

// The address of each target's `name`, for runnable().
#ifdef HWY_CHOOSE_TARGET_LIST
#define SANDSWEEP_EACH_TARGET(name) HWY_CHOOSE_TARGET_LIST(name), HWY_CHOOSE_FALLBACK(name)
#else
#define SANDSWEEP_EACH_TARGET(name) HWY_CHOOSE_FALLBACK(name)
#endif
