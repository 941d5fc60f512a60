// Included once for each of Highway's targets.
#include "sim/sand/cpu/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace sandsweep::sand::cpu::HWY_NAMESPACE {

// The bits of `values`, which are below 2^kBits, in their place in a packed word.
template <int kBits, int kShift, int kWidth>
HWY_INLINE Amounts placed(Amounts values) {
  constexpr bool kSpills = kBits > kWidth && kShift + kWidth < 16;
  return hn::ShiftLeft<kShift>(kSpills ? values & all((1 << kWidth) - 1) : values);
}

// ChangingPlanes::pack(), for each plane from kIndex on.
template <size_t kIndex = 0>
HWY_INLINE void pack_planes(const PlaneRows& rows, int x,
                            std::array<Amounts, ChangingPlanes::kWords>& words) {
  if constexpr (kIndex < kTexelPlanes) {
    constexpr ChangingPlane kPlane = kChangingPlanes[kIndex];
    constexpr int kBits = kPlane.least < 0 ? 16 : std::bit_width(static_cast<unsigned>(kPlane.most));
    Amounts values = load(static_cast<const Stored<kIndex>*>(rows[kIndex]) + x);
    if constexpr (kPlane.describes != kPlane.id) {
      constexpr size_t kDescribed = index_of(kPlane.describes);
      values = hn::IfThenZeroElse(is_zero(load(static_cast<const Stored<kDescribed>*>(rows[kDescribed]) + x)),
                                  values);
    }
    words[kPlane.low.word] |= placed<kBits, kPlane.low.shift, kPlane.low.width>(values);
    if constexpr (kPlane.high.width > 0) {
      words[kPlane.high.word] |= placed<kBits - kPlane.low.width, kPlane.high.shift, kPlane.high.width>(
          hn::ShiftRight<kPlane.low.width>(values));
    }
    pack_planes<kIndex + 1>(rows, x, words);
  }
}

HWY_FLATTEN inline void pack_strips(PlaneRows rows, int count, ChangingPlanes::Words* packed) {
  static_assert(ChangingPlanes::kWords == 4);
  for (int strip = 0; strip < count; ++strip) {
    uint16_t* const to = packed[ptrdiff_t{strip} * kTileWidth].data();
    for_each_vector([&](size_t /*index*/, int x) HWY_ATTR {
      std::array words{all(0), all(0), all(0), all(0)};
      pack_planes(rows, strip * kTileWidth + x, words);
      hn::StoreInterleaved4(words[0], words[1], words[2], words[3], kUnsigned, to + ptrdiff_t{4} * x);
    });
  }
}

}  // namespace sandsweep::sand::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
