// Included once for each of Highway's targets.
#include "sim/sand/cpu/footprint-inl.hpp"

HWY_BEFORE_NAMESPACE();
// Shifts place each product's wanted bits in its high half, so that everything here stays in 16 bits.
namespace sandsweep::sand::cpu::HWY_NAMESPACE {

// integer_math.hpp's sine, for angles from 0 to a quarter turn.
HWY_INLINE Amounts quarter_sine(Amounts angle) {
  const Amounts raised = hn::ShiftLeft<2>(angle);
  const Amounts square = share_of(raised, raised);
  const Amounts series =
      all(6433) - share_of(square, hn::ShiftLeft<4>(all(2635) - share_of(square, all(298 << 4))));
  return share_of(raised, hn::ShiftLeft<2>(series));
}

// (a × b + c × d) ÷ 65536, to the nearest.
HWY_INLINE Speeds sum_of_products(Speeds a, Speeds b, Speeds c, Speeds d) {
  const Amounts first = bits_of(a * b);
  const Amounts low = first + bits_of(c * d);
  const Amounts carry = hn::ShiftRight<15>(low) - hn::VecFromMask(kUnsigned, low < first);
  return hn::MulHigh(a, b) + hn::MulHigh(c, d) + signed_of(carry);
}

// Spread: a plough turns sand away from the centre line, which builds the ridges; chance does the rest.
HWY_INLINE void throw_velocity(Speeds side, Amounts noise, Amounts effort, const Contact& brush, int theta,
                               Speeds& vx, Speeds& vy) {
  static_assert(kThrowSpread == 64, "the jitter is the noise's top six bits");
  const Speeds lean = side + side + signed_of((noise & all(255)) * all(14)) - speeds(1785);
  const Amounts turn = share_of(hn::ShiftLeft<2>(hn::Min(magnitude(lean), all(4096))), all(theta << 2));
  const Amounts jitter = hn::ShiftRight<10>(noise);
  const Amounts gain =
      hn::ShiftLeft<6>(share_of(hn::ShiftLeft<4>(all(kLeastThrow) + jitter), hn::ShiftLeft<4>(effort)));
  const auto thrown = [&](Amounts angle) HWY_ATTR {
    return signed_of(hn::ShiftLeft<2>(share_of(hn::ShiftLeft<2>(quarter_sine(angle)), gain)));
  };
  const Speeds forward = thrown(all(kQuarterTurn) - turn);
  const Speeds turned = thrown(turn);
  const Speeds sideways = pick(negative(lean), hn::Neg(turned), turned);

  const Speeds rim = signed_of(hn::ShiftLeft<5>(hn::Min(excess(magnitude(side), all(1280)), all(512))));
  const auto push = [&](int velocity, int flick) HWY_ATTR {
    return hn::ShiftLeft<2>(speeds(velocity) +
                            hn::ShiftRight<1>(hn::MulHigh(speeds(flick * 8), rim) + speeds(1)));
  };
  const Speeds push_x = push(brush.velocity.x, brush.flick.x);
  const Speeds push_y = push(brush.velocity.y, brush.flick.y);
  vx = hn::Clamp(sum_of_products(push_x, forward, hn::Neg(push_y), sideways), speeds(brush.thrown.min_x),
                 speeds(brush.thrown.max_x));
  vy = hn::Clamp(sum_of_products(push_y, forward, push_x, sideways), speeds(brush.thrown.min_y),
                 speeds(brush.thrown.max_y));
}

// Lifts sand under one sweep of the brush, and sends it on its way.
HWY_FLATTEN inline void touch(Planes planes, Contact brush, const BristleProfile& profile, int theta,
                              uint32_t salt) {
  for_each_footprint(brush, profile, salt, [&](int x, int y, const Footprint& print) HWY_ATTR {
    const ptrdiff_t at = planes.row(y) + x;
    const Amounts loose = hn::Max(load(planes.loose + at), print.loosened());
    if (!print.under_brush()) return store(planes.loose + at, loose);

    const Amounts resting = load(planes.resting + at);
    const Amounts lifted = hn::Min(print.bitten(brush.bite), resting);
    const Amounts moving = load(planes.moving + at) + lifted;
    const Choice gripped = hn::AndNot(print.missed(), above(all(brush.grip), print.high_noise() & all(255)));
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
    store(planes.loose + at, hn::IfThenElse(gripped, all(kHeld), loose));
  });
}

// Erases what touch() would lift.
HWY_FLATTEN inline int64_t wipe(Planes planes, Contact brush, const BristleProfile& profile, uint32_t salt) {
  int64_t erased = 0;
  Sum sum(erased);
  for_each_footprint(brush, profile, salt, [&](int x, int y, const Footprint& print) HWY_ATTR {
    if (!print.under_brush()) return;
    uint16_t* const at = planes.resting + planes.row(y) + x;
    const Amounts lifted = hn::Min(print.bitten(brush.bite), load(at));
    sum.add(lifted);
    store(at, load(at) - lifted);
  });
  sum.flush();
  return erased;
}

}  // namespace sandsweep::sand::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
