// Highway's include guard, which opens again for each target.
#if defined(SANDSWEEP_SAND_STRATA) == defined(HWY_TARGET_TOGGLE)
#ifdef SANDSWEEP_SAND_STRATA
#undef SANDSWEEP_SAND_STRATA
#else
#define SANDSWEEP_SAND_STRATA
#endif

#include "sim/sand/cpu/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace sandsweep::sand::cpu::HWY_NAMESPACE {

// Up to eight values, of which each lane picks its own.
class Table {
 public:
  template <size_t kCount>
  explicit HWY_INLINE Table(const std::array<int, kCount>& values) {
    alignas(16) std::array<uint16_t, 8> words{};
    for (size_t i = 0; i < kCount; ++i) words[i] = static_cast<uint16_t>(values[i]);
#if HWY_TARGET == HWY_SCALAR
    words_ = words;
#else
    words_ = hn::LoadDup128(kUnsigned, words.data());
#endif
  }

  HWY_INLINE Amounts operator[](Amounts index) const {
#if HWY_TARGET == HWY_SCALAR
    return all(words_[hn::GetLane(index)]);
#else
    return hn::TableLookupBytes(words_, index * all(0x0202) + all(0x0100));
#endif
  }

 private:
  std::conditional_t<HWY_TARGET == HWY_SCALAR, std::array<uint16_t, 8>, Amounts> words_;
};

// These are units.hpp's, on vectors.
HWY_INLINE Amounts timer_in(Amounts marks) { return marks & all(kLanded); }
HWY_INLINE Amounts stratum_in(Amounts marks) { return hn::ShiftRight<kTimerBits>(marks); }
HWY_INLINE Amounts marks_of(Amounts stratum, Amounts timer) {
  return hn::ShiftLeft<kTimerBits>(stratum) | timer;
}
HWY_INLINE Amounts stratum_in(Speeds vx, Speeds vy) {
  return (bits_of(vx) & all(1)) | hn::ShiftLeft<1>(bits_of(vy) & all(1));
}
HWY_INLINE Speeds with_bit(Speeds velocity, Amounts bit) {
  return signed_of(hn::AndNot(all(1), bits_of(velocity)) | (bit & all(1)));
}

// One row of a terrain. Strata that it lacks start above any sand.
class TerrainRow {
 public:
  HWY_INLINE TerrainRow(const Terrain& terrain, int y)
      : floor_(terrain.floor_row(y)),
        upper_(terrain.strata() - 1),
        datum_(terrain.datum()),
        step_(terrain.bottom_step()) {
    for (size_t index = 0; index < upper_; ++index) bottoms_[index] = terrain.bottom_row(index + 1, y);
  }

  using Bottoms = std::array<Amounts, kMaxStrata - 1>;

  [[nodiscard]] HWY_INLINE Amounts floor(int x) const { return load(floor_ + x); }
  [[nodiscard]] HWY_INLINE Bottoms bottoms(int x) const {
    const auto of = [&](size_t index) HWY_ATTR {
      return index < upper_ ? load(bottoms_[index] + x) * all(step_) + all(datum_) : all(kMaxThickness);
    };
    return {of(0), of(1), of(2)};
  }

 private:
  const uint16_t* floor_;
  std::array<const uint8_t*, kMaxStrata - 1> bottoms_{};
  size_t upper_;
  int datum_;
  int step_;
};

HWY_INLINE Amounts stratum_under(Amounts height, const TerrainRow::Bottoms& bottoms) {
  const auto minus_one_if_under = [&](size_t index) HWY_ATTR {
    return hn::VecFromMask(kUnsigned, at_most(height, bottoms[index]));
  };
  return all(3) + minus_one_if_under(0) + minus_one_if_under(1) + minus_one_if_under(2);
}

// A lot over all the loose sand. The packed ground has a share too, so that a few grains do not recolour it.
HWY_INLINE Amounts lot_over_loose(Amounts resting, Amounts packed, Amounts floor, Amounts noise) {
  return share_of(resting - hn::Max(floor, excess(packed, all(kFilm))), noise);
}

}  // namespace sandsweep::sand::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
