#pragma once

#include <algorithm>
#include <array>

#include "sim/sand/cpu/lanes.hpp"
#include "sim/sand/motion.hpp"

namespace sandsweep::sand::cpu::HWY_NAMESPACE {

// Moving sand as one hop sees it: `along` is its velocity on the hop's axis.
template <typename Amount, typename Speed>
struct Packets {
  Amount* moving;
  Speed* along;
  Speed* aside;
};

using Sources = Packets<const uint16_t, const int16_t>;
// The texels one, two and three strides to one side.
using Side = std::array<ptrdiff_t, kMostStrides>;

// Sand whose speed falls between two whole numbers of strides splits between them.
class Hop {
 public:
  Hop(const Rules& rules, int level)
      : stride_bits_(2 * level),
        span_(stride_of(level) << rules.velocity_bits),
        threshold_(hop_threshold(level, rules.velocity_bits)),
        gain_(all(65536 / span_)) {}

  [[nodiscard]] HWY_INLINE int stride() const { return 1 << stride_bits_; }
  // The speed that goes exactly this many strides. The shorter strides cover the first part of it.
  [[nodiscard]] HWY_INLINE Speeds speed_for(int count) const { return speeds(threshold_ + count * span_); }
  // The greatest speed that a hop can carry out, this far from the border.
  [[nodiscard]] HWY_INLINE Speeds limit(Amounts texels) const {
    const Amounts count = hn::Min(hn::ShiftRightSame(texels, stride_bits_), all(kMostStrides));
    return speed_for(0) + hn::BitCast(kSigned, count * all(span_));
  }

  // The sand that goes exactly `count` strides. Sender and receiver both work this out, so mass is exact.
  // Rounding up lets dust run ahead of the brush instead of trailing behind it.
  [[nodiscard]] HWY_INLINE Amounts amount(Amounts moving, Speeds speed, int count) const {
    const Speeds shortfall = speed_for(count) - speed;
    const Amounts behind = share_of(moving, hn::BitCast(kUnsigned, shortfall) * gain_);
    const Speeds whole = shortfall & speeds(-span_);
    return hn::IfThenElseZero(hn::RebindMask(kUnsigned, whole == still()), moving - behind) |
           hn::IfThenElseZero(hn::RebindMask(kUnsigned, whole == speeds(-span_)), behind);
  }

 private:
  static HWY_INLINE Speeds speeds(int value) { return hn::Set(kSigned, static_cast<int16_t>(value)); }

  int stride_bits_;
  int span_;
  int threshold_;
  Amounts gain_;
};

// Each of a texel's six senders may fill a sixth of its room.
HWY_INLINE Amounts allowance(Amounts resting, Amounts moving) {
  return share_of(hn::Not(hn::SaturatedAdd(resting, moving)), all(10922));
}

HWY_INLINE Amounts largest(const uint16_t* plane, const Side& side) {
  return hn::Max(load(plane + side[0]), hn::Max(load(plane + side[1]), load(plane + side[2])));
}

// What leaves for `side` at `speed`, as far as there is room.
HWY_INLINE Amounts leaving(const Planes& planes, Sources from, const Side& side, const Hop& hop,
                           Amounts moving, Speeds speed) {
  const auto to = [&](ptrdiff_t there, int count) {
    return hn::Min(hop.amount(moving, speed, count),
                   allowance(load(planes.resting + there), load(from.moving + there)));
  };
  return to(side[0], 1) + to(side[1], 2) + to(side[2], 3);
}

// What comes from one side, heading in the direction kSign.
template <int kSign>
class Arrivals {
 public:
  // Adds to `arrived`. Where a texel is the `last` that sand can reach, faster sand stops there too.
  HWY_INLINE Arrivals(Sources from, const Side& side, const Hop& hop, Choice last, Amounts allowed,
                      Amounts& arrived) {
    const Speeds first = toward(from, side[0]);
    const Speeds second = toward(from, side[1]);
    const Speeds third = toward(from, side[2]);
    any_ = !hn::AllFalse(kSigned, hn::Max(first, hn::Max(second, third)) > hop.speed_for(0));
    if (!any_) return;
    const Speeds fastest = hop.speed_for(kMostStrides);
    const auto amount = [&](ptrdiff_t there, Speeds speed, int count) {
      const Speeds limit = pick(last, hop.speed_for(count), fastest);
      return hn::Min(hop.amount(load(from.moving + there), hn::Min(speed, limit), count), allowed);
    };
    first_sum_ = arrived += amount(side[0], first, 1);
    second_sum_ = arrived += amount(side[1], second, 2);
    third_sum_ = arrived += amount(side[2], third, 3);
  }

  // Takes the velocity of the first packet that brings the running sum above `lot`.
  HWY_INLINE void draw(Sources from, const Side& side, Amounts lot, Speeds& along, Speeds& aside) const {
    if (!any_) return;
    const auto offer = [&](ptrdiff_t there, Amounts sum) {
      const Choice passed = is_zero(excess(sum, lot));
      along = pick(passed, along, load(from.along + there));
      aside = pick(passed, aside, load(from.aside + there));
    };
    offer(side[2], third_sum_);
    offer(side[1], second_sum_);
    offer(side[0], first_sum_);
  }

 private:
  static HWY_INLINE Speeds toward(Sources from, ptrdiff_t at) {
    return kSign > 0 ? load(from.along + at) : hn::Neg(load(from.along + at));
  }

  Amounts first_sum_ = all(0);
  Amounts second_sum_ = all(0);
  Amounts third_sum_ = all(0);
  bool any_;
};

// Gathers into each texel of `area` from itself and three texels to each side. `length` is the canvas's.
template <bool kAcross>
HWY_INLINE void gather(const Planes& planes, Sources from, Packets<uint16_t, int16_t> to, const Rect& area,
                       int length, const Hop& hop, uint32_t salt) {
  for (int y = area.top; y < area.bottom; ++y) {
    const ptrdiff_t row = planes.row(y);
    const auto rows = [&](int step) {
      return Side{planes.row(y + step), planes.row(y + 2 * step), planes.row(y + 3 * step)};
    };
    const Side above = rows(-hop.stride());
    const Side below = rows(hop.stride());
    for (int x = area.left; x < area.right; x += lanes()) {
      const auto back = [&](int count) { return row + std::max(x - count * hop.stride(), -Planes::kMargin); };
      const auto forward = [&](int count) { return row + std::min(x + count * hop.stride(), length); };
      const Side before =
          kAcross ? Side{back(1), back(2), back(3)} : Side{above[0] + x, above[1] + x, above[2] + x};
      const Side after =
          kAcross ? Side{forward(1), forward(2), forward(3)} : Side{below[0] + x, below[1] + x, below[2] + x};
      const ptrdiff_t here = row + x;
      const Amounts moving = load(from.moving + here);
      const Amounts most_moving = hn::Max(largest(from.moving, before), largest(from.moving, after));
      if (none(moving | most_moving)) {
        // Velocity means nothing without sand, so bare ground costs no more than this.
        store(to.moving + here, moving);
        continue;
      }

      const Amounts texels_before = kAcross ? columns_from(x) : all(y);
      const Amounts texels_after = excess(all(length - 1), texels_before);
      Speeds along = load(from.along + here);
      Speeds aside = load(from.aside + here);
      Amounts staying = hop.amount(moving, hn::Max(hn::Abs(along), hop.speed_for(0)), 0);
      const Amounts most_resting = hn::Max(largest(planes.resting, before), largest(planes.resting, after));
      if (!none(excess(moving, allowance(most_resting, most_moving)))) {
        // A heap or the border may hold some back.
        staying =
            moving -
            leaving(planes, from, before, hop, moving, hn::Min(hn::Neg(along), hop.limit(texels_before))) -
            leaving(planes, from, after, hop, moving, hn::Min(along, hop.limit(texels_after)));
      }

      const Amounts allowed = allowance(load(planes.resting + here), moving);
      Amounts arrived = all(0);
      const Arrivals<+1> from_before(from, before, hop, texels_after < all(hop.stride()), allowed, arrived);
      const Arrivals<-1> from_after(from, after, hop, texels_before < all(hop.stride()), allowed, arrived);

      // The texel takes one packet's velocity, by a lot weighted by mass. That keeps momentum on average
      // without a division, and keeps a fan from averaging itself narrow.
      const Amounts lot = share_of(staying + arrived, noise16(x, y, salt));
      from_after.draw(from, after, lot, along, aside);
      from_before.draw(from, before, lot, along, aside);
      store(to.moving + here, staying + arrived);
      store(to.along + here, along);
      store(to.aside + here, aside);
    }
  }
}

HWY_FLATTEN inline void hop_across(Planes planes, Rect area, const Rules& rules, int level, uint32_t salt) {
  gather<true>(planes, {planes.moving, planes.vx, planes.vy},
               {planes.spare_moving, planes.spare_vx, planes.spare_vy}, area, rules.canvas.width,
               Hop(rules, level), salt);
}

HWY_FLATTEN inline void hop_down(Planes planes, Rect area, const Rules& rules, int level, uint32_t salt) {
  gather<false>(planes, {planes.spare_moving, planes.spare_vy, planes.spare_vx},
                {planes.moving, planes.vy, planes.vx}, area, rules.canvas.height, Hop(rules, level), salt);
}

}  // namespace sandsweep::sand::cpu::HWY_NAMESPACE
