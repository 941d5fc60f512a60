// Highway's include guard, which opens again for each target.
#if defined(SANDSWEEP_SAND_LANES) == defined(HWY_TARGET_TOGGLE)
#ifdef SANDSWEEP_SAND_LANES
#undef SANDSWEEP_SAND_LANES
#else
#define SANDSWEEP_SAND_LANES
#endif

#include <hwy/highway.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <numeric>
#include <utility>

#include "sim/core/integer_math.hpp"
#include "sim/sand/cpu/kernels.hpp"

// Highway has no name for a few of NEON's instructions that each save several here.
#undef SANDSWEEP_NEON
#define SANDSWEEP_NEON (HWY_ARCH_ARM_A64 && HWY_TARGET != HWY_SCALAR)

HWY_BEFORE_NAMESPACE();
// Short names for Highway's vectors of 16-bit texels. Each instruction set gets its own namespace.
namespace sandsweep::sand::cpu::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

inline constexpr hn::CappedTag<uint16_t, kTileWidth> kUnsigned;
inline constexpr hn::RebindToSigned<decltype(kUnsigned)> kSigned;
using Amounts = hn::Vec<decltype(kUnsigned)>;
using Speeds = hn::Vec<decltype(kSigned)>;
using Choice = hn::Mask<decltype(kUnsigned)>;

constexpr int lanes() { return static_cast<int>(hn::MaxLanes(kUnsigned)); }

// Something for each vector of a strip.
template <typename Value>
using PerVector = std::array<Value, kTileWidth / lanes()>;

// Calls visit(index, x) for each vector of a strip. Side by side, they hide each other's latency.
template <typename Visit>
HWY_INLINE void for_each_vector(const Visit& visit) {
  HWY_UNROLL(4)
  for (int x = 0; x < kTileWidth; x += lanes()) visit(static_cast<size_t>(x / lanes()), x);
}

// The left edge of the first of these strips.
HWY_INLINE int first_x(uint64_t strips) { return std::countr_zero(strips) * kTileWidth; }

// Highway 1.0's Iota() fills an array in a loop, every time.
template <typename Tag>
HWY_INLINE hn::Vec<Tag> lane_numbers(Tag tag) {
  static constexpr auto kNumbers = [] {
    std::array<hn::TFromD<Tag>, kTileWidth> numbers{};
    std::iota(numbers.begin(), numbers.end(), hn::TFromD<Tag>{0});
    return numbers;
  }();
  return hn::LoadU(tag, kNumbers.data());
}

HWY_INLINE Amounts all(int value) { return hn::Set(kUnsigned, static_cast<uint16_t>(value)); }
HWY_INLINE Speeds speeds(int value) { return hn::Set(kSigned, static_cast<int16_t>(value)); }
HWY_INLINE Amounts bits_of(Speeds values) { return hn::BitCast(kUnsigned, values); }
HWY_INLINE Speeds signed_of(Amounts values) { return hn::BitCast(kSigned, values); }
HWY_INLINE Amounts columns_from(int x) { return all(x) + lane_numbers(kUnsigned); }
HWY_INLINE Amounts load(const uint16_t* from) { return hn::LoadU(kUnsigned, from); }
HWY_INLINE Speeds load(const int16_t* from) { return hn::LoadU(kSigned, from); }
HWY_INLINE void store(uint16_t* to, Amounts values) { hn::StoreU(values, kUnsigned, to); }
HWY_INLINE void store(int16_t* to, Speeds values) { hn::StoreU(values, kSigned, to); }

// Marks are kept as bytes, and a strip's timers are run on whole vectors of those.
inline constexpr hn::CappedTag<uint8_t, kTileWidth> kBytes;
inline constexpr int kByteLanes = static_cast<int>(hn::MaxLanes(kBytes));
inline constexpr hn::Rebind<uint8_t, decltype(kUnsigned)> kTimers;
HWY_INLINE Amounts load(const uint8_t* from) { return hn::PromoteTo(kUnsigned, hn::LoadU(kTimers, from)); }
HWY_INLINE void store(uint8_t* to, Amounts values) {
  hn::StoreU(hn::DemoteTo(kTimers, signed_of(values)), kTimers, to);
}

HWY_INLINE Choice is_zero(Amounts values) { return values == all(0); }
HWY_INLINE bool none(Amounts values) {
#if SANDSWEEP_NEON
  const uint32x4_t pairs = vreinterpretq_u32_u16(values.raw);
  return vgetq_lane_u64(vreinterpretq_u64_u32(vpmaxq_u32(pairs, pairs)), 0) == 0;
#else
  return hn::AllTrue(kUnsigned, is_zero(values));
#endif
}
HWY_INLINE Speeds pick(Choice choice, Speeds yes, Speeds no) {
  return hn::IfThenElse(hn::RebindMask(kSigned, choice), yes, no);
}
// For small values only: before AVX-512, x86 compares only signed numbers in one step.
HWY_INLINE Choice above(Amounts values, Amounts bounds) {
  return hn::RebindMask(kUnsigned, signed_of(values) > signed_of(bounds));
}
HWY_INLINE Choice at_most(Amounts values, Amounts bounds) {
#if SANDSWEEP_NEON
  return Choice(vcleq_u16(values.raw, bounds.raw));
#else
  return is_zero(hn::SaturatedSub(values, bounds));
#endif
}
HWY_INLINE Speeds still() { return hn::Zero(kSigned); }
HWY_INLINE Choice negative(Speeds values) { return hn::RebindMask(kUnsigned, values < still()); }
HWY_INLINE Amounts magnitude(Speeds values) { return bits_of(hn::Abs(values)); }
HWY_INLINE Speeds with_sign_of(Speeds values, Amounts sizes) {
  const Speeds sign = hn::ShiftRight<15>(values);
  return (signed_of(sizes) ^ sign) - sign;
}

// How far `values` stand above `over`, or 0.
HWY_INLINE Amounts excess(Amounts values, Amounts over) { return hn::SaturatedSub(values, over); }
HWY_INLINE Amounts difference(Amounts a, Amounts b) {
#if SANDSWEEP_NEON
  return Amounts(vabdq_u16(a.raw, b.raw));
#else
  return excess(a, b) | excess(b, a);
#endif
}
// values × shares ÷ 65536.
HWY_INLINE Amounts share_of(Amounts values, Amounts shares) { return hn::MulHigh(values, shares); }
// The same, rounded down, for signed values and a share below a half.
HWY_INLINE Speeds small_share_of(Speeds values, Speeds shares) {
#if SANDSWEEP_NEON
  return hn::ShiftRight<1>(Speeds(vqdmulhq_s16(values.raw, shares.raw)));
#else
  return hn::MulHigh(values, shares);
#endif
}
// The same for values below 32768, and one share for all.
HWY_INLINE Amounts share_of_small(Amounts values, int share) {
#if SANDSWEEP_NEON
  const int16x8_t small = signed_of(values).raw;
  return bits_of(Speeds(vhaddq_s16(vqdmulhq_s16(small, speeds(share - 32768).raw), small)));
#else
  return share_of(values, all(share));
#endif
}
// (a << kShift) × b ÷ 32768, where both factors are below that.
template <int kShift = 0>
HWY_INLINE Amounts product15(Amounts a, Amounts b) {
#if SANDSWEEP_NEON
  return bits_of(Speeds(vqdmulhq_s16(signed_of(hn::ShiftLeft<kShift>(a)).raw, signed_of(b).raw)));
#else
  return share_of(hn::ShiftLeft<kShift + 1>(a), b);
#endif
}
// (values × factors + noise) >> kBits, where that fits 16 bits, and the noise kBits. Rounding by chance keeps
// small amounts right on average.
template <int kBits>
HWY_INLINE Amounts scaled(Amounts values, Amounts factors, Amounts noise) {
#if SANDSWEEP_NEON
  const uint32x4_t low =
      vmlal_u16(vmovl_u16(vget_low_u16(noise.raw)), vget_low_u16(values.raw), vget_low_u16(factors.raw));
  const uint32x4_t high = vmlal_high_u16(vmovl_high_u16(noise.raw), values.raw, factors.raw);
  return Amounts(vshrn_high_n_u32(vshrn_n_u32(low, kBits), high, kBits));
#else
  const Amounts low = values * factors + noise;
  const Amounts high = share_of(values, factors) - hn::VecFromMask(kUnsigned, low < noise);
  if constexpr (kBits == 16) {
    return high;
  } else {
    return hn::ShiftLeft<16 - kBits>(high) | hn::ShiftRight<kBits>(low);
  }
#endif
}
HWY_INLINE Amounts room(Amounts resting, Amounts moving) { return hn::Not(resting + moving); }

// Noise that stays in 16 bits, so that a vector holds twice as many.
class Noise {
 public:
  explicit HWY_INLINE Noise(uint32_t salt) {
    for_each_vector([&](size_t index, int x) HWY_ATTR {
      lanes_[index] = columns_from(x) * all(kAcross) + all(static_cast<uint16_t>(salt));
    });
  }

  // Of a strip.
  static HWY_INLINE Amounts seed(int left, int y) { return all(left * kAcross + y * 0x7A4D); }
  [[nodiscard]] HWY_INLINE Amounts at(Amounts seed, size_t index) const {
    const Amounts value = seed + lanes_[index];
    return (value ^ hn::ShiftRight<7>(value)) * all(0xB5A3);
  }

 private:
  static constexpr int kAcross = 0x9E37;
  PerVector<Amounts> lanes_;
};

HWY_INLINE int sum_of(Amounts values) {
  uint16_t each[kTileWidth];
  store(each, values);
  int sum = 0;
  for (int lane = 0; lane < lanes(); ++lane) sum += each[lane];
  return sum;
}

HWY_INLINE int largest_of(Amounts values) {
  uint16_t each[kTileWidth];
  store(each, values);
  return *std::max_element(each, each + lanes());
}

// Holds the sum of one row's amounts, and then adds it to a total.
class Sum {
 public:
  HWY_INLINE Sum() {}  // NOLINT(modernize-use-equals-default): GCC would build that for the baseline target.

#if SANDSWEEP_NEON
  HWY_INLINE void add(Amounts amounts) { pairs_ = vpadalq_u16(pairs_, amounts.raw); }
  HWY_INLINE void flush(int64_t& total) { total += vaddvq_u32(std::exchange(pairs_, vdupq_n_u32(0))); }

 private:
  uint32x4_t pairs_ = vdupq_n_u32(0);
#elif HWY_TARGET == HWY_SCALAR
  HWY_INLINE void add(Amounts amounts) { sum_ += hn::GetLane(amounts); }
  HWY_INLINE void flush(int64_t& total) { total += std::exchange(sum_, 0); }

 private:
  int sum_ = 0;
#else
  HWY_INLINE void add(Amounts amounts) {
    const auto pairs = hn::BitCast(kPairs, amounts);
    sums_ += (pairs & hn::Set(kPairs, 0xFFFF)) + hn::ShiftRight<16>(pairs);
  }
  HWY_INLINE void flush(int64_t& total) {
    total += hn::GetLane(hn::SumOfLanes(kPairs, sums_));
    sums_ = hn::Zero(kPairs);
  }

 private:
  static constexpr hn::Repartition<uint32_t, decltype(kUnsigned)> kPairs{};
  hn::Vec<decltype(kPairs)> sums_ = hn::Zero(kPairs);
#endif
};

}  // namespace sandsweep::sand::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
