#pragma once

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

class Hop {
 public:
  Hop(const Rules& rules, int level)
      : threshold_(all(hop_threshold(level, rules.velocity_bits))),
        whole_speed_(all(hop_threshold(level + 1, rules.velocity_bits))),
        gain_(all(65536 >> (level + rules.velocity_bits))) {}

  // The sand that hops at `speed` toward a texel. Sender and receiver both work this out, so mass is exact.
  // Rounding up lets dust run ahead of the brush instead of trailing behind it. Each of the two senders may
  // fill half of the room.
  [[nodiscard]] HWY_INLINE Amounts amount(Amounts moving, Amounts speed, Amounts room_there) const {
    const Amounts staying = share_of(moving, excess(whole_speed_, speed) * gain_);
    return hn::IfThenZeroElse(too_slow(speed), hn::Min(moving - staying, hn::ShiftRight<1>(room_there)));
  }

  [[nodiscard]] HWY_INLINE Choice too_slow(Amounts speed) const { return is_zero(excess(speed, threshold_)); }

 private:
  Amounts threshold_;
  Amounts whole_speed_;  // From this speed up, all of a packet hops.
  Amounts gain_;
};

// Gathers into each texel of `area` from itself and its neighbours at -step and +step.
HWY_INLINE void gather(const Planes& planes, Packets<const uint16_t, const int16_t> from,
                       Packets<uint16_t, int16_t> to, const Rect& area, Point step, const Hop& hop,
                       uint32_t salt) {
  for (int y = area.top; y < area.bottom; ++y) {
    const ptrdiff_t row = planes.row(y);
    const ptrdiff_t row_before = planes.row(y - step.y) - step.x;
    const ptrdiff_t row_after = planes.row(y + step.y) + step.x;
    for (int x = area.left; x < area.right; x += lanes()) {
      const ptrdiff_t here = row + x;
      const ptrdiff_t before = row_before + x;
      const ptrdiff_t after = row_after + x;
      const Amounts moving = load(from.moving + here);
      const Amounts moving_before = load(from.moving + before);
      const Amounts moving_after = load(from.moving + after);
      if (none(moving | moving_before | moving_after)) {
        // Velocity means nothing without sand, so bare ground costs no more than this.
        store(to.moving + here, moving);
        continue;
      }

      const Speeds along = load(from.along + here);
      const Speeds along_before = load(from.along + before);
      const Speeds along_after = load(from.along + after);
      const Amounts speed_before = positive_part(along_before);
      const Amounts speed_after = positive_part(hn::Neg(along_after));
      if (hn::AllTrue(kUnsigned,
                      hop.too_slow(hn::Max(magnitude(along), hn::Max(speed_before, speed_after))))) {
        store(to.moving + here, moving);
        store(to.along + here, along);
        store(to.aside + here, load(from.aside + here));
        continue;
      }

      const Amounts own_room = room(load(planes.resting + here), moving);
      const Amounts room_ahead =
          hn::IfThenElse(negative(along), room(load(planes.resting + before), moving_before),
                         room(load(planes.resting + after), moving_after));
      const Amounts from_before = hop.amount(moving_before, speed_before, own_room);
      const Amounts arrived = from_before + hop.amount(moving_after, speed_after, own_room);
      const Amounts total = moving - hop.amount(moving, magnitude(along), room_ahead) + arrived;

      // The texel takes one packet's velocity, by a lot weighted by mass. That keeps momentum on average
      // without a division, and keeps a fan from averaging itself narrow.
      const Amounts lot = share_of(total, noise16(x, y, salt));
      const Choice before_wins = lot < from_before;
      const Choice arrival_wins = lot < arrived;
      store(to.moving + here, total);
      store(to.along + here, pick(arrival_wins, pick(before_wins, along_before, along_after), along));
      store(to.aside + here,
            pick(arrival_wins, pick(before_wins, load(from.aside + before), load(from.aside + after)),
                 load(from.aside + here)));
    }
  }
}

inline void hop_across(Planes planes, Rect area, const Rules& rules, int level, uint32_t salt) {
  gather(planes, {planes.moving, planes.vx, planes.vy},
         {planes.spare_moving, planes.spare_vx, planes.spare_vy}, area, {1 << level, 0}, Hop(rules, level),
         salt);
}

inline void hop_down(Planes planes, Rect area, const Rules& rules, int level, uint32_t salt) {
  gather(planes, {planes.spare_moving, planes.spare_vy, planes.spare_vx},
         {planes.moving, planes.vy, planes.vx}, area, {0, 1 << level}, Hop(rules, level), salt);
}

}  // namespace sandsweep::sand::cpu::HWY_NAMESPACE
