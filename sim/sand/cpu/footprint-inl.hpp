// Included once for each of Highway's targets.
#include <algorithm>

#include "sim/sand/cpu/sweep-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace sandsweep::sand::cpu::HWY_NAMESPACE {

inline void make_profile(uint32_t bristle_key, int bristles, BristleProfile& profile) {
  for (int first = 0; first <= 2 * kBrushSide; first += wide_lanes()) {
    // The last vector overlaps the one before.
    const int at = std::min(first, 2 * kBrushSide + 1 - wide_lanes());
    const Ints side = ints(at - kBrushSide) + lane_numbers(kWide);
    const Ints bristle = ripple(side + ints(kBrushSide), bristle_key) +
                         ripple(side * ints(3) + ints(16384), bristle_key) - ints(255);
    const Ints depth = ints(256) + hn::ShiftRight<9>(bristle * ints(bristles));
    const Ints half_chord = hn::ShiftLeft<3>(floor_sqrt(ints(kBrushSide * kBrushSide) - side * side));
    hn::StoreU(hn::BitCast(kWideBits, hn::ShiftLeft<16>(half_chord) | depth), kWideBits, profile.data() + at);
  }
}

// What one sweep of the brush means for one vector of texels. Finding it takes 32 bits, and using it 16.
class Footprint {
 public:
  // With `within`, the caller knows that the vector lies wholly under the brush.
  HWY_INLINE void find(int x, int y, const Contact& brush, uint32_t key, bool within) {
    const int dy = y * 16 + 8 - brush.origin.y;
    std::array<Ints, kParts> along;
    std::array<Ints, kParts> across;
    for_each_part([&](size_t part, int lane) HWY_ATTR {
      along[part] = projected(x, lane, brush.axis.x, dy * brush.axis.y, brush);
      across[part] = projected(x, lane, -brush.axis.y, dy * brush.axis.x, brush);
    });
    const Choice inside = above(all(brush.box.right - x), lane_numbers(kUnsigned));
    inside_ = hn::VecFromMask(kUnsigned, inside);

    under_brush_ = true;
    loosened_ = all(kBrushedTicks);
    if (!within) {
      std::array<Ints, kParts> ticks;
      Ints nearest = ints(kReach * kReach);
      for_each_part([&](size_t part, int /*lane*/) HWY_ATTR {
        const Ints square = square_distance(along[part], across[part], brush);
        nearest = hn::Min(nearest, square);
        ticks[part] = loose_ticks(square, brush);
      });
      loosened_ = hn::Min(bits_of(narrowed([&](size_t part) HWY_ATTR { return ticks[part]; })), loosened_);
      under_brush_ = !hn::AllTrue(kWide, nearest == ints(kReach * kReach));
      if (!under_brush_) return;
    }

    const Speeds side = narrowed([&](size_t part) HWY_ATTR { return hn::ShiftRight<3>(across[part]); });
    store(side_, hn::Clamp(side, speeds(-kBrushSide), speeds(kBrushSide)));
    behind_ = narrowed([&](size_t part) HWY_ATTR { return along[part]; });
    ahead_ = narrowed([&](size_t part) HWY_ATTR { return ints(brush.length) - along[part]; });
    std::array<Ints, kParts> noise;
    for_each_part([&](size_t part, int lane)
                      HWY_ATTR { noise[part] = noise31(ints(x) + (ints(lane) + lane_numbers(kWide)), key); });
    low_noise_ = bits_of(
        narrowed([&](size_t part) HWY_ATTR { return hn::ShiftRight<16>(hn::ShiftLeft<16>(noise[part])); }));
    high_noise_ = bits_of(narrowed([&](size_t part) HWY_ATTR { return hn::ShiftRight<16>(noise[part]); }));
  }

  HWY_INLINE void look_up(const BristleProfile& profile) {
    if (!under_brush_) return;
    const uint32_t* centre = &profile[kBrushSide];
    HWY_UNROLL(8)
    for (int lane = 0; lane < lanes(); ++lane) profile_[lane] = static_cast<int32_t>(centre[side_[lane]]);
  }

  // If not, only loosened() is known.
  [[nodiscard]] HWY_INLINE bool under_brush() const { return under_brush_; }
  // For how many ticks the sand is left loose.
  [[nodiscard]] HWY_INLINE Amounts loosened() const { return loosened_ & inside_; }
  [[nodiscard]] HWY_INLINE Speeds side() const { return load(side_); }
  [[nodiscard]] HWY_INLINE Amounts low_noise() const { return low_noise_; }
  [[nodiscard]] HWY_INLINE Amounts high_noise() const { return high_noise_; }  // 15 bits.

  // Lifting by the chord that passed over the texel makes a pass lift the same at any speed.
  [[nodiscard]] HWY_INLINE Amounts swept() const {
    const Speeds half_chord =
        narrowed([&](size_t part) HWY_ATTR { return hn::ShiftRight<16>(profile(part)); });
    const Speeds before = hn::Min(half_chord, ahead_);
    const Speeds after = hn::Min(half_chord, behind_);
    // Their sum can be one too large for a signed lane.
    const Choice met = hn::RebindMask(kUnsigned, hn::SaturatedAdd(before, after) > still());
    return hn::IfThenElseZero(met, bits_of(before + after) & inside_);
  }

  // The most that the sweep lifts. Its bristles comb that unevenly.
  [[nodiscard]] HWY_INLINE Amounts bitten(Amounts chord, int bite) const {
    const Speeds depth = narrowed([&](size_t part) HWY_ATTR { return profile(part) & ints(0xFFFF); });
    return scaled<15>(scaled<8>(chord, bits_of(depth), all(0)), all(bite), high_noise_);
  }

 private:
  static constexpr int kReach = 1024 + 4;  // The brush's radius in square_distance(), and its rounding.

  static HWY_INLINE Ints square_distance(Ints along, Ints across, const Contact& brush) {
    const Ints past_end = clamped(hn::ShiftRight<4>(along - clamped(along, 0, brush.length)), -4096, 4096);
    const Ints aside = clamped(hn::ShiftRight<4>(across), -4096, 4096);
    return past_end * past_end + aside * aside;
  }

  static HWY_INLINE Ints loose_ticks(Ints square, const Contact& brush) {
    const Ints closeness = hn::Max(ints(brush.halo * brush.halo) - square, ints(0));
    return hn::ShiftRight<16>(hn::ShiftRight<8>(closeness) * ints(brush.halo_gain));
  }

  [[nodiscard]] HWY_INLINE Ints profile(size_t part) const {
    return hn::LoadU(kWide, profile_ + part * size_t{wide_lanes()});
  }

  Amounts inside_;
  Amounts loosened_;
  // How far the texel is from each end of the sweep, toward the other.
  Speeds behind_;
  Speeds ahead_;
  Amounts low_noise_;
  Amounts high_noise_;
  int32_t profile_[lanes()];
  int16_t side_[lanes()];
  bool under_brush_;
};

// Visits the footprint of each vector near the brush, and ends each row with the strips that were near it and
// under it. Each stage runs over several vectors, since a load straight after several narrower stores would
// stall.
template <typename Visit, typename EndRow>
HWY_INLINE void for_each_footprint(const Contact& brush, const BristleProfile& profile, uint32_t salt,
                                   const Visit& visit, const EndRow& end_row) {
  constexpr int kBatch = 8;
  Footprint prints[kBatch];
  const Surroundings surroundings(brush);
  for (int y = brush.box.top; y < brush.box.bottom; ++y) {
    const uint32_t key = row_key(y, salt);
    const Rect row = surroundings.around(y);
    const Rect covered = surroundings.covered(y);
    int first_under = row.right;
    int past_under = row.left;
    for (int left = row.left; left < row.right; left += kBatch * lanes()) {
      const int count = std::min(kBatch, (row.right - left + lanes() - 1) / lanes());
      for (int i = 0, x = left; i < count; ++i, x += lanes())
        prints[i].find(x, y, brush, key, x >= covered.left && x + lanes() <= covered.right);
      for (int i = 0; i < count; ++i) prints[i].look_up(profile);
      for (int i = 0; i < count; ++i) {
        const int x = left + i * lanes();
        visit(x, y, prints[i]);
        if (!prints[i].under_brush()) continue;
        first_under = std::min(first_under, x);
        past_under = x + lanes();
      }
    }
    end_row(y, strips_between(row.left, row.right),
            strips_between(first_under, std::min(past_under, row.right)));
  }
}

}  // namespace sandsweep::sand::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
