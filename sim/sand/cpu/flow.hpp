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

// Sand whose speed falls between two whole numbers of strides splits between them.
struct Split {
  Amounts farther;  // The greater number, as a speed.
  Amounts ahead;
  Amounts behind;
};

class Hop {
 public:
  Hop(const Rules& rules, int level)
      : stride_bits_(2 * level),
        span_(stride_of(level) << rules.velocity_bits),
        threshold_(all(hop_threshold(level, rules.velocity_bits))),
        gain_(all(65536 / span_)) {}

  [[nodiscard]] HWY_INLINE int stride() const { return 1 << stride_bits_; }
  // The speed that goes this many strides.
  [[nodiscard]] HWY_INLINE Amounts strides(int count) const { return all(count * span_); }
  // The greatest speed that a hop can carry out, this far from the border.
  [[nodiscard]] HWY_INLINE Amounts limit(Amounts texels) const {
    return hn::Min(hn::ShiftRightSame(texels, stride_bits_), all(kMostStrides)) * strides(1);
  }
  // The part of `speeds` that shorter strides do not cover.
  [[nodiscard]] HWY_INLINE Amounts surplus(Speeds speeds) const {
    return excess(positive_part(speeds), threshold_);
  }

  // Rounding up lets dust run ahead of the brush instead of trailing behind it.
  [[nodiscard]] HWY_INLINE Split split(Amounts moving, Amounts speed) const {
    const Amounts shortfall = (all(0) - speed) & all(span_ - 1);
    const Amounts behind = share_of(moving, shortfall * gain_);
    return {speed + shortfall, moving - behind, behind};
  }

  // The sand that goes exactly `count` strides. Sender and receiver both work this out, so mass is exact.
  [[nodiscard]] HWY_INLINE Amounts amount(const Split& split, int count) const {
    return hn::IfThenElse(split.farther == strides(count), split.ahead,
                          hn::IfThenElseZero(split.farther == strides(count + 1), split.behind));
  }

 private:
  int stride_bits_;
  int span_;
  Amounts threshold_;
  Amounts gain_;
};

// Each of a texel's six senders may fill a sixth of its room.
HWY_INLINE Amounts allowance(Amounts resting, Amounts moving) {
  return share_of(room(resting, moving), all(10922));
}

// The texels one, two and three strides to one side.
using Side = std::array<ptrdiff_t, kMostStrides>;
using Sources = Packets<const uint16_t, const int16_t>;

template <int kSign>
HWY_INLINE Speeds signed_by(Speeds speeds) {
  return kSign > 0 ? speeds : hn::Neg(speeds);
}

// What leaves for `side` at `speed`.
HWY_INLINE Amounts leaving(const Planes& planes, Sources from, const Side& side, const Hop& hop,
                           Amounts moving, Amounts speed) {
  Amounts sum = all(0);
  if (none(hn::Min(speed, moving))) return sum;
  const Split split = hop.split(moving, speed);
  for (int count = 1; const ptrdiff_t there : side) {
    sum += hn::Min(hop.amount(split, count++),
                   allowance(load(planes.resting + there), load(from.moving + there)));
  }
  return sum;
}

// What comes from one side, heading in the direction kSign.
template <int kSign>
class Arrivals {
 public:
  // `onward` is the limit of sand that goes on in that direction. Adds to `arrived`.
  HWY_INLINE Arrivals(Sources from, const Side& side, const Hop& hop, Amounts onward, Amounts allowed,
                      Amounts& arrived) {
    const auto toward = [&](size_t i) { return signed_by<kSign>(load(from.along + side[i])); };
    any_ = !none(hop.surplus(hn::Max(toward(0), hn::Max(toward(1), toward(2)))));
    for (size_t i = 0; any_ && i < side.size(); ++i) {
      const int count = static_cast<int>(i) + 1;
      const Amounts limit = count == kMostStrides ? hop.strides(count) : hop.strides(count) + onward;
      const Split split = hop.split(load(from.moving + side[i]), hn::Min(hop.surplus(toward(i)), limit));
      sums_[i] = arrived += hn::Min(hop.amount(split, count), allowed);
    }
  }

  // Takes the velocity of the first packet that brings the running sum above `lot`.
  HWY_INLINE void draw(Sources from, const Side& side, Amounts lot, Speeds& along, Speeds& aside) const {
    for (size_t i = side.size(); any_ && i-- > 0;) {
      along = pick(lot < sums_[i], load(from.along + side[i]), along);
      aside = pick(lot < sums_[i], load(from.aside + side[i]), aside);
    }
  }

 private:
  Amounts sums_[kMostStrides]{};
  bool any_;
};

// Gathers into each texel of `area` from itself and three texels to each side.
template <bool kAcross>
HWY_INLINE void gather(const Planes& planes, Sources from, Packets<uint16_t, int16_t> to, const Rect& area,
                       int length, const Hop& hop, uint32_t salt) {
  for (int y = area.top; y < area.bottom; ++y) {
    const ptrdiff_t row = planes.row(y);
    for (int x = area.left; x < area.right; x += lanes()) {
      const auto beside = [&](int count) {
        const int offset = count * hop.stride();
        if (!kAcross) return planes.row(y + offset) + x;
        return row + (count < 0 ? std::max(x + offset, -Planes::kMargin) : std::min(x + offset, length));
      };
      const ptrdiff_t here = row + x;
      const Side before{beside(-1), beside(-2), beside(-3)};
      const Side after{beside(1), beside(2), beside(3)};
      const Amounts moving = load(from.moving + here);
      Amounts nearby = moving;
      for (size_t i = 0; i < before.size(); ++i)
        nearby |= load(from.moving + before[i]) | load(from.moving + after[i]);
      if (none(nearby)) {
        // Velocity means nothing without sand, so bare ground costs no more than this.
        store(to.moving + here, moving);
        continue;
      }

      const Amounts place = kAcross ? columns_from(x) : all(y);
      const Amounts back_limit = hop.limit(place);
      const Amounts forward_limit = hop.limit(excess(all(length - 1), place));
      Speeds along = load(from.along + here);
      Speeds aside = load(from.aside + here);
      const Amounts staying =
          moving -
          leaving(planes, from, before, hop, moving, hn::Min(hop.surplus(hn::Neg(along)), back_limit)) -
          leaving(planes, from, after, hop, moving, hn::Min(hop.surplus(along), forward_limit));

      const Amounts allowed = allowance(load(planes.resting + here), moving);
      Amounts arrived = all(0);
      const Arrivals<+1> from_before(from, before, hop, forward_limit, allowed, arrived);
      const Arrivals<-1> from_after(from, after, hop, back_limit, allowed, arrived);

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

inline void hop_across(Planes planes, Rect area, const Rules& rules, int level, uint32_t salt) {
  gather<true>(planes, {planes.moving, planes.vx, planes.vy},
               {planes.spare_moving, planes.spare_vx, planes.spare_vy}, area, rules.canvas.width,
               Hop(rules, level), salt);
}

inline void hop_down(Planes planes, Rect area, const Rules& rules, int level, uint32_t salt) {
  gather<false>(planes, {planes.spare_moving, planes.spare_vy, planes.spare_vx},
                {planes.moving, planes.vy, planes.vx}, area, rules.canvas.height, Hop(rules, level), salt);
}

}  // namespace sandsweep::sand::cpu::HWY_NAMESPACE
