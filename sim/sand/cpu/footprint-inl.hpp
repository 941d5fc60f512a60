// Included once for each of Highway's targets.
#include <algorithm>

#include "sim/sand/cpu/wide_lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace sandsweep::sand::cpu::HWY_NAMESPACE {

inline void make_profile(uint32_t bristle_key, int bristles, BristleProfile& profile) {
  for (int first = 0; first <= 2 * kBrushSide; first += wide_lanes()) {
    // The last vector overlaps the one before.
    const int at = std::min(first, 2 * kBrushSide + 1 - wide_lanes());
    const Ints side = ints(at - kBrushSide) + lane_numbers(kWide);
    const Ints bristle = ripple(side + ints(kBrushSide), bristle_key) +
                         ripple(side * ints(3) + ints(16384), bristle_key) - ints(255);
    store_wide(profile.data() + at, ints(256) + hn::ShiftRight<9>(bristle * ints(bristles)));
  }
}

// What one sweep of the brush means for one vector of texels. Finding it takes 32 bits, and using it 16.
class Footprint {
 public:
  HWY_INLINE void find(int x, int y, const Contact& brush, uint32_t key) {
    const int dy = y * 16 + 8 - brush.origin.y;
    const auto along_at = [&](int lane) HWY_ATTR {
      return projected(x + lane, brush.axis.x, dy * brush.axis.y, brush);
    };
    const auto across_at = [&](int lane) HWY_ATTR {
      return projected(x + lane, -brush.axis.y, dy * brush.axis.x, brush);
    };
    const auto inside = [&](int lane)
                            HWY_ATTR { return lane_numbers(kWide) < ints(brush.box.right - x - lane); };

    Ints nearest = ints(kReach * kReach);
    for (int lane = 0; lane < lanes(); lane += wide_lanes()) {
      const Ints square = square_distance(along_at(lane), across_at(lane), brush);
      nearest = hn::Min(nearest, square);
      store_wide(loosened_ + lane, hn::IfThenElseZero(inside(lane), loose_ticks(square, brush)));
    }
    under_brush_ = !hn::AllTrue(kWide, nearest == ints(kReach * kReach));
    if (!under_brush_) return;

    for (int lane = 0; lane < lanes(); lane += wide_lanes()) {
      const Ints side = clamped(hn::ShiftRight<3>(across_at(lane)), -kBrushSide, kBrushSide);
      const Ints noise = noise31(ints(x + lane) + lane_numbers(kWide), key);
      store_wide(side_ + lane, side);
      store_wide(swept_ + lane, hn::IfThenElseZero(inside(lane), swept_chord(along_at(lane), side, brush)));
      store_wide(low_noise_ + lane, noise & ints(0xFFFF));
      store_wide(high_noise_ + lane, hn::ShiftRight<16>(noise));
    }
  }

  HWY_INLINE void look_up(const BristleProfile& profile) {
    if (!under_brush_) return;
    const uint16_t* centre = &profile[kBrushSide];
    const int count = lanes();
    HWY_UNROLL(8)
    for (int lane = 0; lane < count; ++lane) depth_[lane] = centre[side_[lane]];
  }

  // If not, only loosened() is known.
  [[nodiscard]] HWY_INLINE bool under_brush() const { return under_brush_; }
  // For how many ticks the sand is left loose.
  [[nodiscard]] HWY_INLINE Amounts loosened() const { return load(loosened_); }
  [[nodiscard]] HWY_INLINE Speeds side() const { return load(side_); }
  [[nodiscard]] HWY_INLINE Choice missed() const { return is_zero(load(swept_)); }
  [[nodiscard]] HWY_INLINE Amounts low_noise() const { return load(low_noise_); }
  [[nodiscard]] HWY_INLINE Amounts high_noise() const { return load(high_noise_); }  // 15 bits.

  // The most that the sweep lifts. Its bristles comb that unevenly.
  [[nodiscard]] HWY_INLINE Amounts bitten(int bite) const {
    const Amounts combed = scaled<8>(load(swept_), load(depth_));
    // Rounds by chance: the noise is added to the 15 bits that the product drops.
    const Amounts dropped = (combed * all(bite)) & all(0x7FFF);
    return scaled<15>(combed, all(bite)) + hn::ShiftRight<15>(dropped + high_noise());
  }

 private:
  static constexpr int kReach = 1024 + 4;  // The brush's radius in square_distance(), and its rounding.

  static HWY_INLINE Ints projected(int x, int axis_x, int from_y, const Contact& brush) {
    // The product that differs by lane is the same for every vector. Lanes past the box may wrap.
    const uint32_t first =
        static_cast<uint32_t>(x * 16 + 8 - brush.origin.x) * static_cast<uint32_t>(axis_x) +
        static_cast<uint32_t>(from_y);
    return hn::ShiftRightSame(lane_numbers(kWide) * ints(16 * axis_x) + ints(static_cast<int>(first)),
                              brush.shift);
  }

  static HWY_INLINE Ints square_distance(Ints along, Ints across, const Contact& brush) {
    const Ints past_end = clamped(hn::ShiftRight<4>(along - clamped(along, 0, brush.length)), -4096, 4096);
    const Ints aside = clamped(hn::ShiftRight<4>(across), -4096, 4096);
    return past_end * past_end + aside * aside;
  }

  static HWY_INLINE Ints loose_ticks(Ints square, const Contact& brush) {
    const Ints closeness = hn::Max(ints(brush.halo * brush.halo) - square, ints(0));
    return hn::Min(hn::ShiftRight<16>(hn::ShiftRight<8>(closeness) * ints(brush.halo_gain)),
                   ints(kBrushedTicks));
  }

  // Lifting by the chord that passed over the texel makes a pass lift the same at any speed.
  static HWY_INLINE Ints swept_chord(Ints along, Ints side, const Contact& brush) {
    const Ints half_chord = hn::ShiftLeft<3>(floor_sqrt(ints(kBrushSide * kBrushSide) - side * side));
    return hn::Max(hn::Min(along + half_chord, ints(brush.length)) - hn::Max(along - half_chord, ints(0)),
                   ints(0));
  }

  alignas(64) uint16_t loosened_[kTileWidth];
  int16_t side_[kTileWidth];
  uint16_t swept_[kTileWidth];
  uint16_t depth_[kTileWidth];
  uint16_t low_noise_[kTileWidth];
  uint16_t high_noise_[kTileWidth];
  bool under_brush_;
};

// Visits the footprint of each vector in the brush's box. Each stage runs over several vectors, since a load
// straight after several narrower stores would stall.
template <typename Visit>
HWY_INLINE void for_each_footprint(const Contact& brush, const BristleProfile& profile, uint32_t salt,
                                   const Visit& visit) {
  constexpr int kBatch = 8;
  Footprint prints[kBatch];
  for (int y = brush.box.top; y < brush.box.bottom; ++y) {
    const uint32_t key = row_key(y, salt);
    for (int left = brush.box.left; left < brush.box.right; left += kBatch * lanes()) {
      const int count = std::min(kBatch, (brush.box.right - left + lanes() - 1) / lanes());
      for (int i = 0; i < count; ++i) prints[i].find(left + i * lanes(), y, brush, key);
      for (int i = 0; i < count; ++i) prints[i].look_up(profile);
      for (int i = 0; i < count; ++i) visit(left + i * lanes(), y, prints[i]);
    }
  }
}

}  // namespace sandsweep::sand::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
