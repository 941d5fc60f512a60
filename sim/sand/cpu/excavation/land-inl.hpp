// Included once for each of Highway's targets.
#include "sim/sand/cpu/excavation/strata-inl.hpp"
#include "sim/sand/cpu/flight-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace sandsweep::sand::cpu::HWY_NAMESPACE {

// Drift: part of the moving sand lands, less the loss, and the rest slows down. A wall of floor stops what
// heads into it.
class Landing {
 public:
  HWY_INLINE Landing(const Planes& planes, const Rules& rules, const TickPlan& plan)
      : drag_keep_(rules.digging.drag_keep),
        chance_(plan.settle_salt()),
        planes_(planes),
        rules_(rules),
        stop_speed_(plan.stop_speed),
        landed_timer_(plan.landed_timer),
        layered_(planes.terrain->strata() > 1) {}

  // Returns whether any still flies.
  HWY_INLINE bool land_strip(int left, int y, Landed& sums) const {
    const ptrdiff_t start = planes_.row(y) + left;
    const uint16_t* const floor = planes_.terrain->floor_row(y) + left;
    uint8_t* const marks_at = planes_.marks_row(y) + left;
    const bool walled = planes_.walls->has(left / kTileWidth, y / kTileHeight);
    const Amounts seed = Noise::seed(left, y);
    Amounts heaviest = all(0);
    for_each_vector([&](size_t index, int x) HWY_ATTR {
      const Amounts airborne = load(planes_.moving + start + x);
      const Amounts resting = load(planes_.resting + start + x);
      Speeds vx = load(planes_.vx + start + x);
      Speeds vy = load(planes_.vy + start + x);
      const Amounts stratum = stratum_in(vx, vy);
      if (walled) stop_at_walls(left + x, y, resting, vx, vy);

      const Amounts speed = speed_of(vx, vy);
      const Choice stopped = hn::Or(above(all(stop_speed_), speed), at_most(airborne, all(kLeastFlight - 1)));
      const Amounts noise = chance_.at(seed, index);
      const Amounts flying = hn::IfThenZeroElse(
          stopped,
          scaled<16>(airborne,
                     still_flying(hn::Min(speed, all(rules_.skip_speed)) + all(rules_.landing_bias), rules_),
                     noise));
      Amounts kept = airborne - flying;
      if (rules_.loss_threshold != kMaxThickness) {
        const Amounts landed = kept;
        kept = hn::IfThenElse(at_most(all(rules_.loss_threshold), resting - load(floor + x)),
                              scaled<16>(landed, all(rules_.surviving_share), noise * all(0x6A5D)), landed);
        sums.lost.add(landed - kept);
      }
      Amounts marks = load(marks_at + x);
      const Amounts timer = hn::Max(timer_in(marks), hn::Min(kept, all(landed_timer_)));
      if (layered_) {
        const Amounts lot = lot_over_loose(resting + kept, load(planes_.packed + start + x), load(floor + x),
                                           noise * all(0x3B2F));
        marks = hn::IfThenElse(at_most(kept, lot), marks, hn::ShiftLeft<kTimerBits>(stratum));
      }
      const Amounts keep = drag_keep_[stratum];
      const auto slow = [&](Speeds velocity)
                            HWY_ATTR { return with_sign_of(velocity, share_of(magnitude(velocity), keep)); };
      store(planes_.resting + start + x, resting + kept);
      store(planes_.moving + start + x, flying);
      store(planes_.vx + start + x, with_bit(slow(vx), stratum));
      store(planes_.vy + start + x, with_bit(slow(vy), hn::ShiftRight<1>(stratum)));
      store(marks_at + x, hn::AndNot(all(kLanded), marks) | timer);
      sums.in_flight.add(flying);
      sums.most_resting = hn::Max(sums.most_resting, resting + kept);
      heaviest = hn::Max(heaviest, flying);
    });
    sums.most_moving = hn::Max(sums.most_moving, heaviest);
    return !none(heaviest);
  }

 private:
  // Past the canvas's sides the floor reads as 0.
  HWY_INLINE void stop_at_walls(int x, int y, Amounts resting, Speeds& vx, Speeds& vy) const {
    const Digging& digging = rules_.digging;
    const auto floor = [&](int across, int down) HWY_ATTR {
      return y + down < 0 || y + down >= planes_.height
                 ? all(0)
                 : load(planes_.terrain->floor_row(y + down) + x + across);
    };
    const auto stopped = [&](Speeds velocity, int across, int down) HWY_ATTR {
      const Amounts ahead = hn::IfThenElse(negative(velocity), floor(-across, -down), floor(across, down));
      const Amounts climbed =
          all(digging.wall_rise) + hn::ShiftRight<3>(magnitude(velocity)) * all(digging.wall_gain);
      return signed_of(hn::IfThenElseZero(at_most(excess(ahead, resting), climbed), bits_of(velocity)));
    };
    vx = stopped(vx, digging.wall_reach, 0);
    vy = stopped(vy, 0, digging.wall_reach);
  }

  Table drag_keep_;
  Noise chance_;
  Planes planes_;
  Rules rules_;  // A copy, which the stores cannot alias.
  int stop_speed_;
  int landed_timer_;
  bool layered_;
};

HWY_FLATTEN inline void land(Planes planes, Activity& activity, const Rules& rules, const TickPlan& plan,
                             Tally& tally) {
  const Landing landing(planes, rules, plan);
  land_rows(planes, activity, rules, tally, [&](int y, uint64_t strips, Landed& sums) HWY_ATTR {
    return land_strips(strips, [&](int left) HWY_ATTR { return landing.land_strip(left, y, sums); });
  });
}

}  // namespace sandsweep::sand::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
