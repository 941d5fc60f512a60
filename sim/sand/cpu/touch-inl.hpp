// Included once for each of Highway's targets.
#include "sim/sand/cpu/footprint-inl.hpp"

HWY_BEFORE_NAMESPACE();
// Shifts place each product's wanted bits in its high half, so that everything here stays in 16 bits.
namespace sandsweep::sand::cpu::HWY_NAMESPACE {

// integer_math.hpp's sine, for angles from 0 to a quarter turn.
HWY_INLINE Amounts quarter_sine(Amounts angle) {
  const Amounts raised = hn::ShiftLeft<2>(angle);
  const Amounts square = product15<1>(angle, raised);
  const Amounts series = all(6433) - product15<3>(all(2635) - product15(square, all(298 << 3)), square);
  return product15<1>(series, raised);
}

// (a × b + c × d) ÷ 65536, to the nearest.
HWY_INLINE Speeds sum_of_products(Speeds a, Speeds b, Speeds c, Speeds d) {
#if SANDSWEEP_NEON
  const int32x4_t low = vmlal_s16(vmull_s16(vget_low_s16(a.raw), vget_low_s16(b.raw)), vget_low_s16(c.raw),
                                  vget_low_s16(d.raw));
  const int32x4_t high = vmlal_high_s16(vmull_high_s16(a.raw, b.raw), c.raw, d.raw);
  return Speeds(vrshrn_high_n_s32(vrshrn_n_s32(low, 16), high, 16));
#else
  const Amounts first = bits_of(a * b);
  const Amounts low = first + bits_of(c * d);
  const Amounts carry = hn::ShiftRight<15>(low) - hn::VecFromMask(kUnsigned, low < first);
  return hn::MulHigh(a, b) + hn::MulHigh(c, d) + signed_of(carry);
#endif
}

// Spread: a plough turns sand away from the centre line, which builds the ridges; chance does the rest.
HWY_INLINE void throw_velocity(Speeds side, Amounts noise, Amounts effort, const Contact& brush, int theta,
                               Speeds& vx, Speeds& vy) {
  static_assert(kThrowSpread == 64, "the jitter is the noise's top six bits");
  const Speeds lean = side + side + signed_of((noise & all(255)) * all(14)) - speeds(1785);
  const Amounts turn = product15<1>(hn::Min(magnitude(lean), all(4096)), all(theta << 2));
  const Amounts jitter = hn::ShiftRight<10>(noise);
  const Amounts gain = hn::ShiftLeft<6>(product15<3>(all(kLeastThrow) + jitter, hn::ShiftLeft<4>(effort)));
  const auto thrown = [&](Amounts angle)
                          HWY_ATTR { return hn::ShiftLeft<2>(product15<1>(quarter_sine(angle), gain)); };
  const Speeds forward = signed_of(thrown(all(kQuarterTurn) - turn));
  const Speeds sideways = with_sign_of(lean, thrown(turn));

  const Speeds rim = signed_of(hn::ShiftLeft<5>(hn::Min(excess(magnitude(side), all(1280)), all(512))));
  const auto push = [&](int velocity, int flick) HWY_ATTR {
    return hn::ShiftLeft<2>(speeds(velocity) +
                            hn::ShiftRight<1>(small_share_of(speeds(flick * 8), rim) + speeds(1)));
  };
  const Speeds push_x = push(brush.velocity.x, brush.flick.x);
  const Speeds push_y = push(brush.velocity.y, brush.flick.y);
  vx = hn::Clamp(sum_of_products(push_x, forward, hn::Neg(push_y), sideways), speeds(brush.thrown.min_x),
                 speeds(brush.thrown.max_x));
  vy = hn::Clamp(sum_of_products(push_y, forward, push_x, sideways), speeds(brush.thrown.min_y),
                 speeds(brush.thrown.max_y));
}

// Lifts sand under one sweep of the brush, and sends it on its way.
HWY_FLATTEN inline void touch(Planes planes, Activity& activity, Contact brush, const BristleProfile& profile,
                              int theta, uint32_t salt) {
  Amounts most_moving = all(activity.most_moving);
  const auto lift = [&](int x, int y, const Footprint& print) HWY_ATTR {
    const ptrdiff_t at = planes.row(y) + x;
    uint8_t* const timers = planes.loose_row(y) + x;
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
