// Included once for each of Highway's targets.
#include "sim/sand/cpu/lanes-inl.hpp"
#include "sim/sand/motion.hpp"

HWY_BEFORE_NAMESPACE();
namespace sandsweep::sand::cpu::HWY_NAMESPACE {

// (values × shares + noise) ÷ 65536: rounding by chance keeps small amounts right on average.
HWY_INLINE Amounts dithered_share(Amounts values, Amounts shares, Amounts noise) {
  return share_of(values, shares) - hn::VecFromMask(kUnsigned, values * shares + noise < noise);
}

// These two are motion.hpp's, on vectors.
HWY_INLINE Amounts speed_of(Speeds vx, Speeds vy) {
  const Amounts larger = hn::Max(magnitude(vx), magnitude(vy));
  const Amounts smaller = hn::Min(magnitude(vx), magnitude(vy));
  return hn::Max(larger, larger - hn::ShiftRight<3>(larger) + hn::ShiftRight<1>(smaller));
}

HWY_INLINE Speeds slowed(Speeds velocity, Amounts keep) {
  const Speeds size = hn::BitCast(kSigned, share_of(magnitude(velocity), keep));
  return pick(negative(velocity), hn::Neg(size), size);
}

// The share that stays in flight: exp(-distance ÷ 2σ²), as (1 - x ÷ 4)⁴.
HWY_INLINE Amounts still_flying(Amounts distance, const Rules& rules) {
  const Amounts reached = hn::Min(distance, all(rules.landing_reach));
  const Amounts root =
      hn::Not(reached * all(rules.landing_rate >> 16) + share_of(reached, all(rules.landing_rate & 0xFFFF)));
  const Amounts half = share_of(root, root);
  return share_of(half, half);
}

// Drift: part of the moving sand lands, less the loss, and the rest slows down.
inline void settle(Planes planes, Rect area, const Rules& shared_rules, const TickPlan& plan, Tally& tally) {
  const Rules rules = shared_rules;  // A copy that the stores below cannot alias.
  const uint32_t salt = plan.settle_salt();
  const Amounts stop_speed = all(plan.stop_speed);
  const Amounts first = all(rules.open_edges ? 0 : -1);
  const Amounts last = all(rules.open_edges ? rules.canvas.width - 1 : -1);
  const Amounts last_row = all(rules.open_edges ? rules.canvas.height - 1 : -1);
  Sum lost_sum(tally.lost);
  Sum moving_sum(tally.moving);
  Sum spilled_sum(tally.spilled);
  for (int y = area.top; y < area.bottom; ++y) {
    const Amounts rows = all(y);
    for (int x = area.left; x < area.right; x += lanes()) {
      const ptrdiff_t at = planes.row(y) + x;
      const Amounts moving = load(planes.moving + at);
      if (none(moving)) continue;
      const Amounts resting = load(planes.resting + at);
      const Amounts loose = load(planes.loose + at);
      const Speeds vx = load(planes.vx + at);
      const Speeds vy = load(planes.vy + at);
      const Amounts columns = columns_from(x);

      // Hops run from long to short and stop at the border, so sand on its way out ends on the last texel.
      const Choice outward = hn::Or(
          hn::Or(hn::And(columns == first, negative(vx)), hn::And(columns == last, negative(hn::Neg(vx)))),
          hn::Or(hn::And(rows == first, negative(vy)), hn::And(rows == last_row, negative(hn::Neg(vy)))));
      const Amounts airborne = hn::IfThenZeroElse(outward, moving);

      const Amounts speed = speed_of(vx, vy);
      const Amounts grounded = speed - share_of(excess(speed, all(rules.skip_speed)), all(49152));
      const Choice held = loose == all(kHeld);
      const Amounts distance =
          hn::IfThenElse(held, share_of(grounded, all(21845)), grounded + all(rules.landing_bias));
      const Amounts safe = hn::IfThenElseZero(held, hn::Min(airborne, all(kLightLoad)));
      const Amounts noise = noise16(x, y, salt);
      const Amounts flying = hn::IfThenZeroElse(
          speed < stop_speed, safe + dithered_share(airborne - safe, still_flying(distance, rules), noise));
      const Amounts landed = airborne - flying;
      const Amounts kept =
          hn::IfThenElse(resting < all(rules.loss_threshold), landed,
                         dithered_share(landed, all(rules.surviving_share), noise * all(0x6A5D)));

      store(planes.resting + at, resting + kept);
      store(planes.moving + at, flying);
      store(planes.vx + at, slowed(vx, all(rules.drag_keep)));
      store(planes.vy + at, slowed(vy, all(rules.drag_keep)));
      store(planes.loose + at, hn::Max(loose, hn::Min(hn::ShiftRight<1>(kept), all(kLooseTicks))));
      lost_sum.add(landed - kept);
      moving_sum.add(flying);
      spilled_sum.add(moving - airborne);
    }
  }
  lost_sum.flush();
  moving_sum.flush();
  spilled_sum.flush();
}

inline int count_uncovered(Planes planes, Rect tile, int clear_below, int prize_bits) {
  Amounts count = all(0);
  for (int y = tile.top; y < tile.bottom; ++y) {
    for (ptrdiff_t at = planes.row(y) + tile.left, end = at + tile.width(); at < end; at += lanes()) {
      const Amounts thickness = load(planes.resting + at) + load(planes.moving + at);
      count += hn::IfThenElseZero(thickness < all(clear_below),
                                  hn::Min(load(planes.mask + at) & all(prize_bits), all(1)));
    }
  }
  return sum_of(count);
}

}  // namespace sandsweep::sand::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
