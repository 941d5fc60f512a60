// Included once for each of Highway's targets.
#include "sim/sand/cpu/wide_lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace sandsweep::sand::cpu::HWY_NAMESPACE {

// Lifts more of the sand the deeper it lies in the gust, and thins what flies. Returns how much went.
inline int64_t blow(Planes planes, Activity& activity, Gust gust, uint32_t salt) {
  const bool excavated = planes.terrain != nullptr;
  int64_t gone = 0;
  for (int y = 0; y < planes.height; ++y) {
    const Ints down = ints((y * gust.scale.y) >> 8);
    const Ints streak = ripple(down * ints(3), gust.key + 64);
    const Ints lag =
        hn::ShiftRight<2>(down) + hn::ShiftLeft<1>(ripple(hn::ShiftRight<1>(down), gust.key)) + streak;
    const uint32_t key = row_key(y, ~salt);
    Ints gone_in_row = ints(0);
    uint64_t strips = 0;
    for (int x = 0; x < gust.reach; x += wide_lanes()) {
      const ptrdiff_t at = planes.row(y) + x;
      const Ints columns = ints(x) + lane_numbers(kWide);
      const Ints across = hn::ShiftRight<8>(columns * ints(gust.scale.x));
      const Ints depth = hn::IfThenElseZero(
          columns < ints(gust.reach), clamped(hn::ShiftRight<2>(ints(gust.front) - across - lag), 0, 256));
      const auto blown = depth > ints(0);
      if (hn::AllFalse(kWide, blown)) continue;
      const Ints resting = load_wide(planes.resting + at);
      const Ints moving = load_wide(planes.moving + at);
      const Ints marks = load_wide(planes.marks_row(y) + x);
      const Ints sand = excavated ? resting - load_wide(planes.terrain->floor_row(y) + x) : resting;
      if (hn::AllTrue(kWide, (sand | moving | (marks & ints(excavated ? kLanded : -1))) == ints(0))) continue;

      const Ints noise = noise31(columns, key);
      const Ints lifted = hn::ShiftRight<8>(sand * depth + (noise & ints(255)));
      const Ints share = hn::Min(hn::ShiftLeft<1>(ints(256) - depth), ints(gust.speed == 0 ? 0 : 208));
      const Ints flying = hn::IfThenElse(blown, hn::ShiftRight<8>((moving + lifted) * share), moving);
      const Ints eddy = ripple(hn::ShiftRight<1>(across) + down, gust.key + 256);
      const Ints forward = ints(256) - hn::ShiftRight<2>(streak) - (hn::ShiftRight<8>(noise) & ints(63));
      const Ints aside = hn::ShiftRight<1>(eddy) + (hn::ShiftRight<16>(noise) & ints(63)) - ints(64);
      strips |= strip_bit(x);
      gone_in_row += moving + lifted - flying;
      store_wide(planes.resting + at, resting - lifted);
      store_wide(planes.moving + at, flying);
      Ints vx = hn::ShiftRight<8>(forward * ints(gust.speed));
      Ints vy = hn::ShiftRight<8>(aside * ints(gust.speed));
      Ints marked = hn::IfThenElseZero(flying > ints(0), ints(kHeld));
      if (excavated) {
        vx = hn::AndNot(ints(1), vx) | (hn::ShiftRight<kTimerBits>(marks) & ints(1));
        vy = hn::AndNot(ints(1), vy) | hn::ShiftRight<kTimerBits + 1>(marks);
        marked = hn::AndNot(ints(kLanded), marks);
        store_wide(planes.packed + at, hn::Min(load_wide(planes.packed + at), resting - lifted));
      }
      store_wide(planes.vx + at, hn::IfThenElse(blown, vx, load_wide(planes.vx + at)));
      store_wide(planes.vy + at, hn::IfThenElse(blown, vy, load_wide(planes.vy + at)));
      store_wide(planes.marks_row(y) + x, hn::IfThenElse(blown, marked, marks));
    }
    gone += total_of(gone_in_row);
    activity.disturb(y, strips, strips);
  }
  activity.most_moving = std::min(activity.most_moving + activity.most_resting, kMaxThickness);
  return gone;
}

}  // namespace sandsweep::sand::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
