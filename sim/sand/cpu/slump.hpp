#pragma once

#include "sim/sand/cpu/lanes.hpp"

namespace sandsweep::sand::cpu::HWY_NAMESPACE {

// A fifth of the difference slides, so that four neighbours cannot empty a texel. Each may fill an eighth
// of its room with resting sand and another with moving sand, so it cannot overflow either.
HWY_INLINE Amounts sliding(Amounts difference, Amounts room_there) {
  return hn::Min(share_of(difference, all(13107)), hn::ShiftRight<3>(room_there));
}

// Loose slopes relax to the angle of repose, and sand in flight evens out, so that it lands without lumps.
inline void slump(Planes planes, Rect area, const TickPlan& plan) {
  const auto [a, b] = plan.slump_offset;
  const Amounts settled_limit = all(plan.slump_limit);
  const Amounts fresh_limit = all(plan.fresh_slump_limit);
  for (int y = area.top; y < area.bottom; ++y) {
    const ptrdiff_t row = planes.row(y);
    const ptrdiff_t around[] = {planes.row(y + b) + a, planes.row(y + a) - b, planes.row(y - b) - a,
                                planes.row(y - a) + b};
    for (int x = area.left; x < area.right; x += lanes()) {
      const Amounts loose = load(planes.loose + row + x);
      if (none(loose)) continue;
      const Amounts resting = load(planes.resting + row + x);
      const Amounts moving = load(planes.moving + row + x);
      const Amounts own_room = room(resting, moving);
      const bool any_moving = !none(moving);
      Amounts next_resting = resting;
      Amounts next_moving = moving;
      for (const ptrdiff_t other : around) {
        const Amounts their_resting = load(planes.resting + other + x);
        const Amounts their_moving = load(planes.moving + other + x);
        const Amounts their_room = room(their_resting, their_moving);
        const Amounts their_loose = load(planes.loose + other + x);
        const Amounts both_loose = hn::Min(loose, their_loose);
        const Amounts looser = hn::Max(loose, their_loose);
        // The brush holds back the walls of its trench.
        const Amounts limit = hn::IfThenElse(all(kBrushedTicks) < looser, fresh_limit, settled_limit) |
                              hn::VecFromMask(kUnsigned, looser == all(kHeld));
        next_resting += hn::IfThenZeroElse(
            is_zero(both_loose), sliding(excess(excess(their_resting, resting), limit), own_room) -
                                     sliding(excess(excess(resting, their_resting), limit), their_room));
        if (!any_moving) continue;
        const Amounts both_moving = hn::Min(both_loose, hn::Min(moving, their_moving));
        next_moving +=
            hn::IfThenZeroElse(is_zero(both_moving), sliding(excess(their_moving, moving), own_room) -
                                                         sliding(excess(moving, their_moving), their_room));
      }
      store(planes.spare_resting + row + x, next_resting);
      store(planes.spare_moving + row + x, next_moving);
    }
  }
}

inline void commit_slump(Planes planes, Rect area) {
  for (int y = area.top; y < area.bottom; ++y) {
    for (ptrdiff_t at = planes.row(y) + area.left, end = at + area.width(); at < end; at += lanes()) {
      const Amounts loose = load(planes.loose + at);
      if (none(loose)) continue;
      store(planes.resting + at, load(planes.spare_resting + at));
      store(planes.moving + at, load(planes.spare_moving + at));
      store(planes.loose + at,
            hn::IfThenElse(loose == all(kHeld), all(kBrushedTicks), excess(loose, all(1))));
    }
  }
}

}  // namespace sandsweep::sand::cpu::HWY_NAMESPACE
