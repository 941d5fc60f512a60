// Included once for each of Highway's targets.
#include "sim/sand/cpu/flight-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace sandsweep::sand::cpu::HWY_NAMESPACE {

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
  HWY_INLINE Drift(const Rules& rules, const TickPlan& plan)
      : chance_(plan.settle_salt()), rules_(rules), stop_speed_(plan.stop_speed) {}

  // Returns whether any still flies.
  template <bool kMayBeHeld>
  HWY_INLINE bool settle_strip(const Planes& planes, int left, int y, Landed& sums) const {
    const ptrdiff_t start = planes.row(y) + left;
    uint8_t* const loose = planes.marks_row(y) + left;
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
      sums.lost.add(landed - kept);
      sums.in_flight.add(airborne - landed);
      sums.most_resting = hn::Max(sums.most_resting, resting + kept);
      heaviest = index == 0 ? airborne - landed : hn::Max(heaviest, airborne - landed);
    });
    sums.most_moving = hn::Max(sums.most_moving, heaviest);
    return !none(heaviest);
  }

 private:
  Noise chance_;
  Rules rules_;  // A copy, which the stores cannot alias.
  int stop_speed_;
};

HWY_FLATTEN inline void settle(Planes planes, Activity& activity, const Rules& rules, const TickPlan& plan,
                               Tally& tally) {
  const Drift drift(rules, plan);
  land_rows(planes, activity, rules, tally, [&](int y, uint64_t strips, Landed& sums) HWY_ATTR {
    // Slump has let go of whatever was held in the last tick.
    const uint64_t held = std::exchange(activity.lifted[y], 0);
    const auto carried = [&](int left) HWY_ATTR { return drift.settle_strip<true>(planes, left, y, sums); };
    const auto thrown = [&](int left) HWY_ATTR { return drift.settle_strip<false>(planes, left, y, sums); };
    return land_strips(strips & held, carried) | land_strips(strips & ~held, thrown);
  });
}

}  // namespace sandsweep::sand::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
