#pragma once

#include "sim/sand/cpu/lanes.hpp"

namespace sandsweep::sand::cpu::HWY_NAMESPACE {

// Vectors of 32 bits, for geometry and its noise.
inline constexpr hn::CappedTag<int32_t, kTileWidth> kWide;
inline constexpr hn::RebindToUnsigned<decltype(kWide)> kWideBits;
inline constexpr hn::RebindToFloat<decltype(kWide)> kWideFloat;
using Ints = hn::Vec<decltype(kWide)>;

HWY_INLINE int wide_lanes() { return static_cast<int>(hn::Lanes(kWide)); }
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

HWY_INLINE int total_of(Ints values) { return hn::GetLane(hn::SumOfLanes(kWide, values)); }

// 31 bits of mix32(key + places).
HWY_INLINE Ints noise31(Ints places, uint32_t key) {
  auto value = hn::BitCast(kWideBits, places) + hn::Set(kWideBits, key);
  value = (value ^ hn::ShiftRight<16>(value)) * hn::Set(kWideBits, 0x9E3779B1U);
  value = (value ^ hn::ShiftRight<15>(value)) * hn::Set(kWideBits, 0x85EBCA77U);
  return hn::BitCast(kWide, hn::ShiftRight<1>(value ^ hn::ShiftRight<16>(value)));
}

}  // namespace sandsweep::sand::cpu::HWY_NAMESPACE
