// Highway's include guard, which opens again for each target.
#if defined(SANDSWEEP_WATER_LANES) == defined(HWY_TARGET_TOGGLE)
#ifdef SANDSWEEP_WATER_LANES
#undef SANDSWEEP_WATER_LANES
#else
#define SANDSWEEP_WATER_LANES
#endif

#include <hwy/highway.h>

#include <cstdint>

#include "sim/water/sph/kernels.hpp"

#define SANDSWEEP_WATER_NEON (HWY_ARCH_ARM_A64 && HWY_TARGET != HWY_SCALAR)

HWY_BEFORE_NAMESPACE();
// Short names for Highway's vectors of 1, 4 or 8 floats. Only operations that IEEE 754 rounds exactly are
// offered, so that every target gives the same bits.
namespace sandsweep::water::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

inline constexpr hn::CappedTag<float, kBlock> kFloats;
inline constexpr hn::RebindToSigned<decltype(kFloats)> kInts;
inline constexpr hn::RebindToUnsigned<decltype(kFloats)> kWords;
inline constexpr int kLanes = static_cast<int>(hn::MaxLanes(kFloats));
using Floats = hn::Vec<decltype(kFloats)>;
using Ints = hn::Vec<decltype(kInts)>;
using Words = hn::Vec<decltype(kWords)>;
using Choice = hn::Mask<decltype(kFloats)>;

HWY_INLINE Floats all(float value) { return hn::Set(kFloats, value); }
HWY_INLINE Floats zero() { return hn::Zero(kFloats); }
HWY_INLINE Floats load(const float* from) { return hn::LoadU(kFloats, from); }
HWY_INLINE Ints load(const int32_t* from) { return hn::LoadU(kInts, from); }
HWY_INLINE Words load(const uint32_t* from) { return hn::LoadU(kWords, from); }
HWY_INLINE void store(Floats values, float* to) { hn::StoreU(values, kFloats, to); }
HWY_INLINE void store(Ints values, int32_t* to) { hn::StoreU(values, kInts, to); }
HWY_INLINE void store(Words values, uint32_t* to) { hn::StoreU(values, kWords, to); }

HWY_INLINE Ints lane_numbers() {
  static constexpr int32_t kNumbers[kBlock] = {0, 1, 2, 3, 4, 5, 6, 7};
  return load(kNumbers);
}

// Highway has no operators between a vector and a number, and the formulas are unreadable without them.
HWY_INLINE Floats operator+(Floats a, float b) { return hn::Add(a, all(b)); }
HWY_INLINE Floats operator+(float a, Floats b) { return hn::Add(all(a), b); }
HWY_INLINE Floats operator-(Floats a, float b) { return hn::Sub(a, all(b)); }
HWY_INLINE Floats operator-(float a, Floats b) { return hn::Sub(all(a), b); }
HWY_INLINE Floats operator*(Floats a, float b) { return hn::Mul(a, all(b)); }
HWY_INLINE Floats operator*(float a, Floats b) { return hn::Mul(all(a), b); }
HWY_INLINE Floats operator/(float a, Floats b) { return hn::Div(all(a), b); }
HWY_INLINE Choice operator<(Floats a, float b) { return hn::Lt(a, all(b)); }
HWY_INLINE Choice operator>(Floats a, float b) { return hn::Gt(a, all(b)); }

HWY_INLINE Floats pick(Choice choice, Floats yes, Floats no) { return hn::IfThenElse(choice, yes, no); }
HWY_INLINE bool any(Choice choice) { return !hn::AllFalse(kFloats, choice); }
HWY_INLINE Choice first_lanes(int count) {
  return hn::RebindMask(kFloats, lane_numbers() < hn::Set(kInts, count));
}
HWY_INLINE unsigned bits_of(Choice choice) {
  uint8_t bits[8];
  hn::StoreMaskBits(kFloats, choice, bits);
  return bits[0];
}

// Processors disagree on the lesser of two zeros. These give the second, as x86 does in one instruction.
#if HWY_ARCH_X86 && HWY_TARGET != HWY_SCALAR
HWY_INLINE Floats least(Floats a, Floats b) { return hn::Min(a, b); }
HWY_INLINE Floats most(Floats a, Floats b) { return hn::Max(a, b); }
#else
HWY_INLINE Floats least(Floats a, Floats b) { return pick(a < b, a, b); }
HWY_INLINE Floats most(Floats a, Floats b) { return pick(a > b, a, b); }
#endif
#if SANDSWEEP_WATER_NEON
HWY_INLINE Floats not_negative(Floats a) { return hn::Max(a, zero()); }
#else
HWY_INLINE Floats not_negative(Floats a) { return most(a, zero()); }
#endif
HWY_INLINE Floats magnitude(Floats a) { return most(a, hn::Neg(a)); }
HWY_INLINE float greatest_lane(Floats a) { return hn::GetLane(hn::MaxOfLanes(kFloats, a)); }

// Sums are signed, but kept unsigned so that they wrap. No term is out of range, and Highway's conversion
// spends as long again on those, so x86 and scalar code get the bare instruction.
HWY_INLINE Words to_term(Floats a) {
#if HWY_TARGET == HWY_AVX2
  return Words{_mm256_cvttps_epi32(a.raw)};
#elif HWY_TARGET == HWY_SSE4
  return Words{_mm_cvttps_epi32(a.raw)};
#elif HWY_TARGET == HWY_SCALAR
  return hn::Set(kWords, static_cast<uint32_t>(static_cast<int32_t>(hn::GetLane(a))));
#else
  return hn::BitCast(kWords, hn::ConvertTo(kInts, a));
#endif
}
HWY_INLINE Floats from_sum(Words a) { return hn::ConvertTo(kFloats, hn::BitCast(kInts, a)); }

// 1/√a within 0.07%: a guess made by halving the exponent, and one step of Newton's with its error centred.
// Unlike a processor's own estimate, it is the same everywhere.
HWY_INLINE Floats quick_inverse_root(Floats a) {
  const Words halved = hn::ShiftRight<1>(hn::BitCast(kWords, a));
  const Floats guess = hn::BitCast(kFloats, hn::Set(kWords, 0x5F1FFFF9U) - halved);
  return guess * 0.703952253F * (2.38924456F - a * guess * guess);
}

// Records of four components, with each component in a vector of its own.
template <typename Vector>
struct Components {
  Vector x, y, z, w;
};
using Floats4 = Components<Floats>;

#if HWY_TARGET == HWY_SCALAR

// `record(lane)` is the address of that lane's four components.
template <typename Tag, typename Record>
HWY_INLINE Components<hn::Vec<Tag>> load_records(Tag tag, const Record& record) {
  const auto* from = record(0);
  return {hn::Set(tag, from->x), hn::Set(tag, from->y), hn::Set(tag, from->z), hn::Set(tag, from->w)};
}

HWY_INLINE void store(const Floats4& values, Float4* to) {
  *to = {hn::GetLane(values.x), hn::GetLane(values.y), hn::GetLane(values.z), hn::GetLane(values.w)};
}

#else

// Between components and rows, within each four lanes. Row n holds record n and, with eight lanes, n + 4.
template <typename Vector>
HWY_INLINE Components<Vector> transposed(const Components<Vector>& in) {
  const hn::DFromV<Vector> tag;
  const hn::Repartition<uint64_t, decltype(tag)> pairs;
  const auto a = hn::BitCast(pairs, hn::InterleaveLower(tag, in.x, in.y));
  const auto b = hn::BitCast(pairs, hn::InterleaveLower(tag, in.z, in.w));
  const auto c = hn::BitCast(pairs, hn::InterleaveUpper(tag, in.x, in.y));
  const auto d = hn::BitCast(pairs, hn::InterleaveUpper(tag, in.z, in.w));
  return {
      hn::BitCast(tag, hn::InterleaveLower(pairs, a, b)), hn::BitCast(tag, hn::InterleaveUpper(pairs, a, b)),
      hn::BitCast(tag, hn::InterleaveLower(pairs, c, d)), hn::BitCast(tag, hn::InterleaveUpper(pairs, c, d))};
}

template <typename Tag, typename Record>
HWY_INLINE hn::Vec<Tag> load_row(Tag tag, const Record& record, int n) {
  const hn::Full128<hn::TFromD<Tag>> one;
  if constexpr (sizeof(hn::Vec<Tag>) == 16) {
    return hn::Load(one, &record(n)->x);
  } else {
    return hn::Combine(tag, hn::Load(one, &record(n + 4)->x), hn::Load(one, &record(n)->x));
  }
}

// Calls visit(record, lane) for what a row holds.
template <typename Vector, typename Visit>
HWY_INLINE void visit_row(Vector row, int n, const Visit& visit) {
  if constexpr (sizeof(row) == 16) {
    visit(row, n);
  } else {
    const hn::Half<hn::DFromV<Vector>> half;
    visit(hn::LowerHalf(half, row), n);
    visit(hn::UpperHalf(half, row), n + 4);
  }
}

template <typename Vector, typename Visit>
HWY_INLINE void visit_rows(const Components<Vector>& rows, const Visit& visit) {
  visit_row(rows.x, 0, visit);
  visit_row(rows.y, 1, visit);
  visit_row(rows.z, 2, visit);
  visit_row(rows.w, 3, visit);
}

// `record(lane)` is the address of that lane's four components.
template <typename Tag, typename Record>
HWY_INLINE Components<hn::Vec<Tag>> load_records(Tag tag, const Record& record) {
  return transposed<hn::Vec<Tag>>({load_row(tag, record, 0), load_row(tag, record, 1),
                                   load_row(tag, record, 2), load_row(tag, record, 3)});
}

HWY_INLINE void store(const Floats4& values, Float4* to) {
#if SANDSWEEP_WATER_NEON
  hn::StoreInterleaved4(values.x, values.y, values.z, values.w, kFloats, &to->x);
#else
  visit_rows(transposed(values), [&](hn::Vec128<float> record, int lane)
                                     HWY_ATTR { hn::Store(record, hn::Full128<float>(), &to[lane].x); });
#endif
}

#endif

template <typename Tag, typename Record>
HWY_INLINE Components<hn::Vec<Tag>> load_in_a_row(Tag tag, const Record* from) {
#if SANDSWEEP_WATER_NEON
  Components<hn::Vec<Tag>> values;
  hn::LoadInterleaved4(tag, &from->x, values.x, values.y, values.z, values.w);
  return values;
#else
  return load_records(tag, [=](int lane) { return from + lane; });
#endif
}
HWY_INLINE Floats4 load(const Float4* from) { return load_in_a_row(kFloats, from); }
HWY_INLINE Components<Words> load(const Impulse* from) { return load_in_a_row(kWords, from); }

// The kernels' shapes, compiled for this target.
#include "sim/water/sph/smoothing_shapes-inl.hpp"

}  // namespace sandsweep::water::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
