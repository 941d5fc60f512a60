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

// What a tick's landing adds up.
struct Landed {
  Amounts most_resting;
  Amounts most_moving = all(0);
  Sum lost{};
  Sum in_flight{};
};

// `land_strip(left)` returns whether any sand still flies there. Returns those strips.
template <typename LandStrip>
HWY_INLINE uint64_t land_strips(uint64_t strips, const LandStrip& land_strip) {
  uint64_t flying = 0;
  for (; strips != 0; strips &= strips - 1) flying |= land_strip(first_x(strips)) ? strips & (0 - strips) : 0;
  return flying;
}

// `land_row(y, strips, landed)` returns the strips in which sand still flies.
template <typename LandRow>
HWY_INLINE void land_rows(const Planes& planes, Activity& activity, const Rules& rules, Tally& tally,
                          const LandRow& land_row) {
  Landed landed{all(activity.most_resting)};
  for (int y = 0; y < planes.height; ++y) {
    const uint64_t strips = activity.moving[y];
    if (strips == 0) continue;
    spill_row(planes, rules, y, strips, tally);
    activity.moving[y] = land_row(y, strips, landed);
    landed.lost.flush(tally.lost);
    landed.in_flight.flush(tally.moving);
    activity.loose[y] |= strips;
    activity.shifted[y] |= strips;
    activity.strips_run += std::popcount(strips);
  }
  activity.most_resting = largest_of(landed.most_resting);
  activity.most_moving = largest_of(landed.most_moving);
}

}  // namespace sandsweep::sand::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
