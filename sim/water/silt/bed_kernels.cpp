// Highway includes this file once for each of its targets.
#include "sim/water/silt/bed_kernels.hpp"

// A cell is too narrow for wider vectors.
#define SANDSWEEP_SKIPPED_TARGETS (HWY_AVX3 & ~HWY_BASELINE_TARGETS)
#include "sim/core/simd_config.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "sim/water/silt/bed_kernels.cpp"
#include <hwy/foreach_target.h>

#include "sim/core/simd_target-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace sandsweep::water::bed_kernels::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;
constexpr hn::CappedTag<uint16_t, 16> kTexels;
using Texels = hn::Vec<decltype(kTexels)>;
constexpr int kLanes = static_cast<int>(hn::MaxLanes(kTexels));
// So many rates fit in a lane's sum.
constexpr int kRowsInSum = 1 << kRateBits;

HWY_INLINE Texels blend(Texels first, Texels second, Texels share) {
  return hn::MulHigh(first, hn::Not(share)) + hn::MulHigh(second, share);
}

// Calls change(x, y, rate) for each vector of the cell, and sums what that returns. Lanes beyond the cell
// have no rate.
template <typename Change>
HWY_INLINE int64_t sum_over(const BedCell& cell, const Change& change) {
  int64_t sum = 0;
  for (int x = 0; x < cell.size.width; x += kLanes) {
    const auto inside = hn::FirstN(kTexels, static_cast<size_t>(HWY_MIN(cell.size.width - x, kLanes)));
    const Texels across = hn::LoadU(kTexels, cell.across + x);
    const auto edge = [&](size_t first) HWY_ATTR {
      return hn::IfThenElseZero(inside, blend(hn::Set(kTexels, cell.rates[first]),
                                              hn::Set(kTexels, cell.rates[first + 1]), across));
    };
    const Texels top = edge(0);
    const Texels bottom = edge(2);
    for (int first = 0; first < cell.size.height; first += kRowsInSum) {
      Texels moved = hn::Zero(kTexels);
      for (int y = first, last = HWY_MIN(first + kRowsInSum, cell.size.height); y < last; ++y)
        moved = moved + change(x, y, blend(top, bottom, hn::Set(kTexels, cell.down[y])));
      std::array<uint16_t, kLanes> lanes;
      hn::StoreU(moved, kTexels, lanes.data());
      for (const uint16_t lane : lanes) sum += lane;
    }
  }
  return sum;
}

int64_t scour(const BedCell& given, const uint16_t* bases, const Softness& pattern, uint16_t resistance) {
  // Copies, which the stores cannot alias.
  const BedCell cell = given;
  const Softness softness = pattern;
  const int wrap = softness.side - 1;
  const ptrdiff_t tile_pitch = softness.side + static_cast<ptrdiff_t>(kBedSlack);
  return sum_over(cell, [&](int x, int y, Texels rate) HWY_ATTR {
    const ptrdiff_t at = y * cell.pitch + x;
    const Texels soft = hn::LoadU(
        kTexels, softness.tile + ((softness.top + y) & wrap) * tile_pitch + ((softness.left + x) & wrap));
    const Texels wanted =
        hn::ShiftRight<kRateBits>(hn::SaturatedSub(hn::MulHigh(rate, soft), hn::Set(kTexels, resistance)));
    const Texels height = hn::LoadU(kTexels, cell.heights + at);
    const Texels lifted = hn::Min(wanted, hn::SaturatedSub(height, hn::LoadU(kTexels, bases + at)));
    hn::StoreU(height - lifted, kTexels, cell.heights + at);
    return lifted;
  });
}

int64_t land(const BedCell& given) {
  const BedCell cell = given;
  return sum_over(cell, [&](int x, int y, Texels rate) HWY_ATTR {
    uint16_t* const at = cell.heights + y * cell.pitch + x;
    const Texels before = hn::LoadU(kTexels, at);
    const Texels after = hn::SaturatedAdd(before, hn::ShiftRight<kRateBits>(rate));
    hn::StoreU(after, kTexels, at);
    return after - before;
  });
}

uint32_t find_bare(const uint16_t* heights, const uint16_t* bases, uint16_t thin) {
  // Highway needs BMI2 for the bits of a wider mask.
  constexpr hn::CappedTag<uint16_t, 8> kByte;
  uint32_t bare = 0;
  for (size_t x = 0; x < 32; x += hn::MaxLanes(kByte)) {
    const auto depth = hn::SaturatedSub(hn::LoadU(kByte, heights + x), hn::LoadU(kByte, bases + x));
    std::array<uint8_t, 8> bits{};
    hn::StoreMaskBits(kByte, hn::SaturatedSub(hn::Set(kByte, thin), depth) != hn::Zero(kByte), bits.data());
    bare |= uint32_t{bits[0]} << x;
  }
  return bare;
}

}  // namespace

constexpr BedKernels kKernels{sandsweep::HWY_NAMESPACE::kSimdTarget, scour, land, find_bare};

}  // namespace sandsweep::water::bed_kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace sandsweep::water {

std::vector<const BedKernels*> available_bed_kernels() {
  using namespace bed_kernels;
  return runnable<BedKernels>({SANDSWEEP_EACH_TARGET(kKernels)});
}

}  // namespace sandsweep::water
#endif
