// Highway's include guard, which opens again for each target.
#if defined(SANDSWEEP_SAND_LANES) == defined(HWY_TARGET_TOGGLE)
#ifdef SANDSWEEP_SAND_LANES
#undef SANDSWEEP_SAND_LANES
#else
#define SANDSWEEP_SAND_LANES
#endif

#include <hwy/highway.h>

#include <array>
#include <cstdint>
#include <numeric>

#include "sim/core/integer_math.hpp"
#include "sim/sand/cpu/kernels.hpp"

HWY_BEFORE_NAMESPACE();
// Short names for Highway's vectors of 16-bit texels. Each instruction set gets its own namespace.
namespace sandsweep::sand::cpu::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

inline constexpr hn::CappedTag<uint16_t, kTileWidth> kUnsigned;
inline constexpr hn::RebindToSigned<decltype(kUnsigned)> kSigned;
using Amounts = hn::Vec<decltype(kUnsigned)>;
using Speeds = hn::Vec<decltype(kSigned)>;
using Choice = hn::Mask<decltype(kUnsigned)>;

HWY_INLINE int lanes() { return static_cast<int>(hn::Lanes(kUnsigned)); }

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

HWY_INLINE Choice is_zero(Amounts values) { return values == all(0); }
HWY_INLINE bool none(Amounts values) { return hn::AllTrue(kUnsigned, is_zero(values)); }
HWY_INLINE Speeds pick(Choice choice, Speeds yes, Speeds no) {
  return hn::IfThenElse(hn::RebindMask(kSigned, choice), yes, no);
}
// For small values only: before AVX-512, x86 compares only signed numbers in one step.
HWY_INLINE Choice above(Amounts values, Amounts bounds) {
  return hn::RebindMask(kUnsigned, signed_of(values) > signed_of(bounds));
}
HWY_INLINE Speeds still() { return hn::Zero(kSigned); }
HWY_INLINE Choice negative(Speeds values) { return hn::RebindMask(kUnsigned, values < still()); }
HWY_INLINE Amounts magnitude(Speeds values) { return bits_of(hn::Abs(values)); }

// How far `values` stand above `over`, or 0.
HWY_INLINE Amounts excess(Amounts values, Amounts over) { return hn::SaturatedSub(values, over); }
// values × shares ÷ 65536.
HWY_INLINE Amounts share_of(Amounts values, Amounts shares) { return hn::MulHigh(values, shares); }
// values × factors >> kBits, where that fits 16 bits.
template <int kBits>
HWY_INLINE Amounts scaled(Amounts values, Amounts factors) {
  return hn::ShiftLeft<16 - kBits>(share_of(values, factors)) | hn::ShiftRight<kBits>(values * factors);
}
HWY_INLINE Amounts room(Amounts resting, Amounts moving) { return hn::Not(resting + moving); }

// Noise that stays in 16 bits, so that a vector holds twice as many.
HWY_INLINE Amounts noise16(int x, int y, uint32_t salt) {
  const auto start = static_cast<uint16_t>(static_cast<uint32_t>(x * 0x9E37 + y * 0x7A4D) + salt);
  const Amounts value = lane_numbers(kUnsigned) * all(0x9E37) + all(start);
  return (value ^ hn::ShiftRight<7>(value)) * all(0xB5A3);
}

HWY_INLINE int sum_of(Amounts values) {
  uint16_t each[kTileWidth];
  store(each, values);
  int sum = 0;
  for (int lane = 0; lane < lanes(); ++lane) sum += each[lane];
  return sum;
}

// Sums amounts as two bytes, which stay within 16 bits for 256 additions.
class Sum {
 public:
  explicit Sum(int64_t& total) : total_(total) {}

  HWY_INLINE void add(Amounts amounts) {
    low_ += amounts & all(255);
    high_ += hn::ShiftRight<8>(amounts);
    if (++added_ == 256) flush();
  }
  HWY_INLINE void flush() {
    total_ += sum_of(low_) + int64_t{sum_of(high_)} * 256;
    low_ = high_ = all(0);
    added_ = 0;
  }

 private:
  Amounts low_ = all(0);
  Amounts high_ = all(0);
  int64_t& total_;
  int added_ = 0;
};

}  // namespace sandsweep::sand::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
