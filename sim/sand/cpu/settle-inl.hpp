// Included once for each of Highway's targets.
#include "sim/sand/cpu/lanes-inl.hpp"
#include "sim/sand/motion.hpp"

HWY_BEFORE_NAMESPACE();
namespace sandsweep::sand::cpu::HWY_NAMESPACE {

// These two are motion.hpp's, on vectors.
HWY_INLINE Amounts speed_of(Speeds vx, Speeds vy) {
  const Amounts larger = hn::Max(magnitude(vx), magnitude(vy));
  const Amounts smaller = hn::Min(magnitude(vx), magnitude(vy));
  return hn::Max(larger, larger - hn::ShiftRight<3>(larger) + hn::ShiftRight<1>(smaller));
}

HWY_INLINE Speeds slowed(Speeds velocity, int keep) {
  return with_sign_of(velocity, share_of_small(magnitude(velocity), keep));
}

// The share that stays in flight: exp(-distance ÷ 2σ²), as (1 - x ÷ 4)⁴.
HWY_INLINE Amounts still_flying(Amounts distance, const Rules& rules) {
  const Amounts reached = hn::Min(distance, all(rules.landing_reach));
  const Amounts root =
      hn::Not(reached * all(rules.landing_rate >> 16) + share_of_small(reached, rules.landing_rate & 0xFFFF));
  const Amounts half = share_of(root, root);
  return share_of(half, half);
}

// Hops run from long to short and stop at the border, so sand on its way out ends on the last texel.
HWY_INLINE void spill(const Planes& planes, Size canvas, int left, int y, Sum& spilled) {
  const Choice first_row = all(y) == all(0);
  const Choice last_row = all(y) == all(canvas.height - 1);
  for (int x = left; x < left + kTileWidth; x += lanes()) {
    const ptrdiff_t at = planes.row(y) + x;
    const Speeds vx = load(planes.vx + at);
    const Speeds vy = load(planes.vy + at);
    const Amounts columns = columns_from(x);
    const Choice outward =
        hn::Or(hn::Or(hn::And(is_zero(columns), negative(vx)),
                      hn::And(columns == all(canvas.width - 1), negative(hn::Neg(vx)))),
               hn::Or(hn::And(first_row, negative(vy)), hn::And(last_row, negative(hn::Neg(vy)))));
    const Amounts moving = load(planes.moving + at);
    spilled.add(hn::IfThenElseZero(outward, moving));
    store(planes.moving + at, hn::IfThenZeroElse(outward, moving));
  }
}

// The share of the sand that stays in flight.
template <bool kMayBeHeld>
HWY_INLINE Amounts flying_share(Amounts speed, Choice held, const Rules& rules) {
  const Amounts grounded = speed - product15(excess(speed, all(rules.skip_speed)), all(24576));
  const Amounts thrown = grounded + all(rules.landing_bias);
  const Amounts carried = bits_of(small_share_of(signed_of(grounded), speeds(21845)));
  return still_flying(kMayBeHeld ? hn::IfThenElse(held, carried, thrown) : thrown, rules);
}

// Drift: part of the moving sand lands, less the loss, and the rest slows down.
class Drift {
 public:
  HWY_INLINE Drift(const Rules& rules, const TickPlan& plan, int resting_bound)
      : most_resting(all(resting_bound)),
        chance_(plan.settle_salt()),
        rules_(rules),
        stop_speed_(plan.stop_speed) {}

  // Returns whether any still flies.
  template <bool kMayBeHeld>
  HWY_INLINE bool settle_strip(const Planes& planes, int left, int y) {
    const ptrdiff_t start = planes.row(y) + left;
    uint8_t* const loose = planes.loose_row(y) + left;
    PerVector<Amounts> shares;
    PerVector<Amounts> exposed;  // All but what the brush carries safely.
    for_each_vector([&](size_t index, int x) HWY_ATTR {
      const Speeds vx = load(planes.vx + start + x);
      const Speeds vy = load(planes.vy + start + x);
      const Amounts speed = speed_of(vx, vy);
      const Choice held = load(loose + x) == all(kHeld);
      const Choice stopped = above(all(stop_speed_), speed);
      shares[index] = hn::IfThenZeroElse(stopped, flying_share<kMayBeHeld>(speed, held, rules_));
      if (kMayBeHeld)
        exposed[index] = excess(load(planes.moving + start + x),
                                hn::IfThenElseZero(hn::AndNot(stopped, held), all(kLightLoad)));
      store(planes.vx + start + x, slowed(vx, rules_.drag_keep));
      store(planes.vy + start + x, slowed(vy, rules_.drag_keep));
    });

    const Amounts seed = Noise::seed(left, y);
    Amounts heaviest = all(0);
    for_each_vector([&](size_t index, int x) HWY_ATTR {
      const Amounts airborne = load(planes.moving + start + x);
      const Amounts resting = load(planes.resting + start + x);
      const Amounts noise = chance_.at(seed, index);
      const Amounts at_risk = kMayBeHeld ? exposed[index] : airborne;
      const Amounts landed = at_risk - scaled<16>(at_risk, shares[index], noise);
      const Amounts kept =
          hn::IfThenElse(at_most(all(rules_.loss_threshold), resting),
                         scaled<16>(landed, all(rules_.surviving_share), noise * all(0x6A5D)), landed);
      store(planes.resting + start + x, resting + kept);
      store(planes.moving + start + x, airborne - landed);
      store(loose + x, hn::Max(load(loose + x), hn::Min(hn::ShiftRight<1>(kept), all(kLooseTicks))));
      lost.add(landed - kept);
      in_flight.add(airborne - landed);
      most_resting = hn::Max(most_resting, resting + kept);
      heaviest = index == 0 ? airborne - landed : hn::Max(heaviest, airborne - landed);
    });
    most_moving = hn::Max(most_moving, heaviest);
    return !none(heaviest);
  }

  Sum lost;
  Sum in_flight;
  Amounts most_resting;
  Amounts most_moving = all(0);

 private:
  Noise chance_;
  Rules rules_;  // A copy, which the stores cannot alias.
  int stop_speed_;
};

HWY_FLATTEN inline void settle(Planes planes, Activity& activity, const Rules& rules, const TickPlan& plan,
                               Tally& tally) {
  Drift drift(rules, plan, activity.most_resting);
  const uint64_t sides = strip_bit(0) | strip_bit(rules.canvas.width - 1);
  for (int y = 0; y < planes.height; ++y) {
    const uint64_t strips = activity.moving[y];
    if (strips == 0) continue;
    if (uint64_t edge = y == 0 || y == planes.height - 1 ? strips : strips & sides;
        edge != 0 && rules.open_edges) {
      Sum spilled;
      for (; edge != 0; edge &= edge - 1) spill(planes, rules.canvas, first_x(edge), y, spilled);
      spilled.flush(tally.spilled);
    }

    // Slump has let go of whatever was held in the last tick.
    const uint64_t held = std::exchange(activity.lifted[y], 0);
    uint64_t flying = 0;
    for (uint64_t rest = strips & held; rest != 0; rest &= rest - 1)
      flying |= drift.settle_strip<true>(planes, first_x(rest), y) ? rest & (0 - rest) : 0;
    for (uint64_t rest = strips & ~held; rest != 0; rest &= rest - 1)
      flying |= drift.settle_strip<false>(planes, first_x(rest), y) ? rest & (0 - rest) : 0;
    drift.lost.flush(tally.lost);
    drift.in_flight.flush(tally.moving);
    activity.moving[y] = flying;
    activity.loose[y] |= strips;
    activity.shifted[y] |= strips;
    activity.strips_run += std::popcount(strips);
  }
  activity.most_resting = largest_of(drift.most_resting);
  activity.most_moving = largest_of(drift.most_moving);
}

}  // namespace sandsweep::sand::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
