// Highway's include guard, which opens again for each target.
#if defined(SANDSWEEP_SAND_WIDE_LANES) == defined(HWY_TARGET_TOGGLE)
#ifdef SANDSWEEP_SAND_WIDE_LANES
#undef SANDSWEEP_SAND_WIDE_LANES
#else
#define SANDSWEEP_SAND_WIDE_LANES
#endif

#include "sim/sand/cpu/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace sandsweep::sand::cpu::HWY_NAMESPACE {

// Vectors of 32 bits, for geometry and its noise.
inline constexpr hn::CappedTag<int32_t, kTileWidth> kWide;
inline constexpr hn::RebindToUnsigned<decltype(kWide)> kWideBits;
inline constexpr hn::RebindToFloat<decltype(kWide)> kWideFloat;
using Ints = hn::Vec<decltype(kWide)>;

constexpr int wide_lanes() { return static_cast<int>(hn::MaxLanes(kWide)); }
HWY_INLINE Ints ints(int value) { return hn::Set(kWide, value); }
HWY_INLINE Ints clamped(Ints values, int low, int high) {
  return hn::Min(hn::Max(values, ints(low)), ints(high));
}

template <typename Narrow>
HWY_INLINE Ints load_wide(const Narrow* from) {
  return hn::PromoteTo(kWide, hn::LoadU(hn::Rebind<Narrow, decltype(kWide)>(), from));
}

template <typename Narrow>
HWY_INLINE void store_wide(Narrow* to, Ints values) {
  const hn::Rebind<Narrow, decltype(kWide)> narrow;
  hn::StoreU(hn::DemoteTo(narrow, values), narrow, to);
}

// A vector of texels is this many of them.
inline constexpr size_t kParts = lanes() / wide_lanes();

// Calls visit(part, first lane) for each.
template <typename Visit>
HWY_INLINE void for_each_part(const Visit& visit) {
  visit(0, 0);
  if constexpr (kParts == 2) visit(1, wide_lanes());
}

// Joins what `part` gives for each, clamped to 16 bits.
template <typename Part>
HWY_INLINE Speeds narrowed(const Part& part) {
#if HWY_TARGET == HWY_SCALAR
  return hn::DemoteTo(kSigned, part(0));
#elif SANDSWEEP_NEON
  return Speeds(vqmovn_high_s32(vqmovn_s32(part(0).raw), part(1).raw));
#else
  const hn::Half<decltype(kSigned)> half;
  return hn::Combine(kSigned, hn::DemoteTo(half, part(1)), hn::DemoteTo(half, part(0)));
#endif
}

HWY_INLINE int total_of(Ints values) { return hn::GetLane(hn::SumOfLanes(kWide, values)); }

// 31 bits of mix32(key + places).
HWY_INLINE Ints noise31(Ints places, uint32_t key) {
  auto value = hn::BitCast(kWideBits, places) + hn::Set(kWideBits, key);
  value = (value ^ hn::ShiftRight<16>(value)) * hn::Set(kWideBits, 0x9E3779B1U);
  value = (value ^ hn::ShiftRight<15>(value)) * hn::Set(kWideBits, 0x85EBCA77U);
  return hn::BitCast(kWide, hn::ShiftRight<1>(value ^ hn::ShiftRight<16>(value)));
}

// Smooth noise from 0 to 255 along `place`, with knots 256 apart.
HWY_INLINE Ints ripple(Ints place, uint32_t key) {
  const Ints left = hn::ShiftRight<23>(noise31(hn::ShiftRight<8>(place), key));
  const Ints right = hn::ShiftRight<23>(noise31(hn::ShiftRight<8>(place), key + 1));
  const Ints between = place & ints(255);
  const Ints eased = hn::ShiftRight<16>(between * between * (ints(768) - between - between));
  return left + hn::ShiftRight<8>((right - left) * eased);
}

// For values up to 2^22, whose float root always has the right whole part.
HWY_INLINE Ints floor_sqrt(Ints values) {
  const auto root = hn::Sqrt(hn::ConvertTo(kWideFloat, values));
#if HWY_ARCH_ARM_V7
  // There the root is an estimate.
  const Ints nearest = hn::ConvertTo(kWide, root + hn::Set(kWideFloat, 0.5F));
  return nearest + hn::VecFromMask(kWide, nearest * nearest > values);
#else
  return hn::ConvertTo(kWide, root);
#endif
}

}  // namespace sandsweep::sand::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
