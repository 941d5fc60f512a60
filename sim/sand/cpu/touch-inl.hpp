// Included once for each of Highway's targets.
#include "sim/sand/cpu/footprint-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace sandsweep::sand::cpu::HWY_NAMESPACE {

// Lifts sand under one sweep of the brush, and sends it on its way.
HWY_FLATTEN inline void touch(Planes planes, Activity& activity, Contact brush, const BristleProfile& profile,
                              int theta, uint32_t salt) {
  Amounts most_moving = all(activity.most_moving);
  const auto lift = [&](int x, int y, const Footprint& print) HWY_ATTR {
    const ptrdiff_t at = planes.row(y) + x;
    uint8_t* const timers = planes.marks_row(y) + x;
    const Amounts loose = hn::Max(load(timers), print.loosened());
    if (!print.under_brush()) return store(timers, loose);

    const Amounts resting = load(planes.resting + at);
    const Amounts swept = print.swept();
    const Amounts lifted = hn::Min(print.bitten(swept, brush.bite), resting);
    const Amounts moving = load(planes.moving + at) + lifted;
    const Choice gripped = hn::AndNot(is_zero(swept), above(all(brush.grip), print.high_noise() & all(255)));
    const Amounts lot = share_of(moving, hn::ShiftLeft<1>(print.high_noise() & all(0x7F00)));
    const Choice driven = hn::Or(gripped, lot < lifted);
    Speeds vx;
    Speeds vy;
    throw_velocity(print.side(), print.low_noise(), hn::IfThenElse(gripped, all(256), all(brush.grip)), brush,
                   theta, vx, vy);
    store(planes.resting + at, resting - lifted);
    store(planes.moving + at, moving);
    store(planes.vx + at, pick(driven, vx, load(planes.vx + at)));
    store(planes.vy + at, pick(driven, vy, load(planes.vy + at)));
    store(timers, hn::IfThenElse(gripped, all(kHeld), loose));
    most_moving = hn::Max(most_moving, moving);
  };
  for_each_footprint(brush, profile, salt, lift,
                     [&](int y, uint64_t around, uint64_t under) { activity.disturb(y, around, under); });
  activity.most_moving = largest_of(most_moving);
}

// Erases what touch() would lift.
HWY_FLATTEN inline int64_t wipe(Planes planes, Activity& activity, Contact brush,
                                const BristleProfile& profile, uint32_t salt) {
  int64_t erased = 0;
  Sum sum;
  const auto erase = [&](int x, int y, const Footprint& print) HWY_ATTR {
    if (!print.under_brush()) return;
    uint16_t* const at = planes.resting + planes.row(y) + x;
    const Amounts lifted = hn::Min(print.bitten(print.swept(), brush.bite), load(at));
    sum.add(lifted);
    store(at, load(at) - lifted);
  };
  for_each_footprint(brush, profile, salt, erase, [&](int y, uint64_t /*around*/, uint64_t under) HWY_ATTR {
    sum.flush(erased);
    activity.shifted[y] |= under;
    activity.strips_run += std::popcount(under);
  });
  return erased;
}

}  // namespace sandsweep::sand::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
