// Highway's include guard, which opens again for each target.
#if defined(SANDSWEEP_SAND_FLIGHT) == defined(HWY_TARGET_TOGGLE)
#ifdef SANDSWEEP_SAND_FLIGHT
#undef SANDSWEEP_SAND_FLIGHT
#else
#define SANDSWEEP_SAND_FLIGHT
#endif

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

// Of the row's `strips`.
HWY_INLINE void spill_row(const Planes& planes, const Rules& rules, int y, uint64_t strips, Tally& tally) {
  if (y != 0 && y != planes.height - 1) strips &= strip_bit(0) | strip_bit(rules.canvas.width - 1);
  if (strips == 0 || !rules.open_edges) return;
  Sum spilled;
  for (; strips != 0; strips &= strips - 1) spill(planes, rules.canvas, first_x(strips), y, spilled);
  spilled.flush(tally.spilled);
}

}  // namespace sandsweep::sand::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
