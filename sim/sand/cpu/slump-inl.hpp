// Included once for each of Highway's targets.
#include <array>

#include "sim/sand/cpu/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace sandsweep::sand::cpu::HWY_NAMESPACE {

inline constexpr int kFifth = 13107;
inline constexpr int kTooLittleToSlide = 5;  // Its fifth rounds to nothing.
inline constexpr int kRoomyThickness =
    25000;  // Up to this, a fifth of any difference fits an eighth of the room.

// One vector of texels, and the four neighbours that each trades sand with on this tick.
struct Neighbourhood {
  const Planes& planes;
  std::array<ptrdiff_t, 4> around;
  Amounts resting;
  Amounts moving;
  Amounts loose;
  Amounts settled_limit;
  Amounts fresh_limit;

  // Most loose sand lies still, and this shows it for a fraction of the work.
  [[nodiscard]] HWY_INLINE bool stable() const {
    Amounts highest = resting;
    Amounts lowest = resting;
    Amounts loosest = loose;
    HWY_UNROLL(4)
    for (const ptrdiff_t there : around) {
      highest = hn::Max(highest, load(planes.resting + there));
      lowest = hn::Min(lowest, load(planes.resting + there));
      loosest = hn::Max(loosest, load(planes.loose + there));
    }
    const Amounts limit = hn::IfThenElse(above(loosest, all(kBrushedTicks)), fresh_limit, settled_limit);
    const Amounts too_steep = excess(hn::Max(highest - resting, resting - lowest), limit);
    return none(hn::IfThenZeroElse(is_zero(loose), excess(too_steep, all(kTooLittleToSlide))));
  }

  [[nodiscard]] HWY_INLINE bool roomy() const {
    Amounts thickest = resting + moving;
    HWY_UNROLL(4)
    for (const ptrdiff_t there : around)
      thickest = hn::Max(thickest, load(planes.resting + there) + load(planes.moving + there));
    return none(excess(thickest, all(kRoomyThickness)));
  }

  // What slides in, less what slides out. A fifth of the difference over `limit` slides, so that four
  // neighbours cannot empty a texel. Each may fill an eighth of its room with resting sand and another with
  // moving sand, so it cannot overflow either.
  template <bool kRoomy, typename Steepness>
  [[nodiscard]] HWY_INLINE Amounts sliding(ptrdiff_t there, Amounts theirs, Amounts own,
                                           const Steepness& steepness) const {
    if constexpr (kRoomy) {
      const Speeds rise = signed_of(theirs - own);
      const Speeds amount = signed_of(share_of(steepness(magnitude(rise)), all(kFifth)));
      return bits_of(pick(negative(rise), hn::Neg(amount), amount));
    } else {
      const auto into = [&](Amounts difference, Amounts space) HWY_ATTR {
        return hn::Min(share_of(steepness(difference), all(kFifth)), hn::ShiftRight<3>(space));
      };
      return into(excess(theirs, own), room(resting, moving)) -
             into(excess(own, theirs), room(load(planes.resting + there), load(planes.moving + there)));
    }
  }

  template <bool kRoomy>
  [[nodiscard]] HWY_INLINE Amounts more_resting() const {
    // The brush holds back the walls of its trench.
    const auto fixed = [](Amounts timer) HWY_ATTR { return hn::Or(is_zero(timer), timer == all(kHeld)); };
    const auto fresh = [](Amounts timer) HWY_ATTR { return above(timer, all(kBrushedTicks)); };
    const Amounts own_limit = hn::IfThenElse(fresh(loose), fresh_limit, settled_limit);
    Amounts sum = all(0);
    HWY_UNROLL(4)
    for (const ptrdiff_t there : around) {
      const Amounts their_loose = load(planes.loose + there);
      const Amounts limit = hn::IfThenElse(fresh(their_loose), fresh_limit, own_limit);
      sum += sliding<kRoomy>(there, load(planes.resting + there), resting, [&](Amounts difference) HWY_ATTR {
        return hn::IfThenZeroElse(fixed(their_loose), excess(difference, limit));
      });
    }
    return hn::IfThenZeroElse(fixed(loose), sum);
  }

  template <bool kRoomy>
  [[nodiscard]] HWY_INLINE Amounts more_moving() const {
    Amounts sum = all(0);
    HWY_UNROLL(4)
    for (const ptrdiff_t there : around) {
      const Amounts theirs = load(planes.moving + there);
      sum += sliding<kRoomy>(there, theirs, moving, [&](Amounts difference) HWY_ATTR {
        return hn::IfThenZeroElse(is_zero(hn::Min(load(planes.loose + there), theirs)), difference);
      });
    }
    return hn::IfThenZeroElse(is_zero(hn::Min(loose, moving)), sum);
  }
};

// Loose slopes relax to the angle of repose, and sand in flight evens out, so that it lands without lumps.
HWY_FLATTEN inline void slump(Planes planes, Rect area, const TickPlan& plan, uint64_t* slid) {
  const auto [a, b] = plan.slump_offset;
  const Amounts settled_limit = all(plan.slump_limit);
  const Amounts fresh_limit = all(plan.fresh_slump_limit);
  for (int y = area.top; y < area.bottom; ++y) {
    const ptrdiff_t row = planes.row(y);
    const std::array rows{planes.row(y + b) + a, planes.row(y + a) - b, planes.row(y - b) - a,
                          planes.row(y - a) + b};
    uint64_t slid_in_row = 0;
    for (int x = area.left; x < area.right; x += lanes()) {
      const ptrdiff_t at = row + x;
      const Amounts loose = load(planes.loose + at);
      if (none(loose)) continue;
      const Neighbourhood here{.planes = planes,
                               .around = {rows[0] + x, rows[1] + x, rows[2] + x, rows[3] + x},
                               .resting = load(planes.resting + at),
                               .moving = load(planes.moving + at),
                               .loose = loose,
                               .settled_limit = settled_limit,
                               .fresh_limit = fresh_limit};
      const bool any_moving = !none(here.moving);
      if (!any_moving && here.stable()) continue;
      if (here.roomy()) {
        store(planes.more_resting + at, here.more_resting<true>());
        if (any_moving) store(planes.more_moving + at, here.more_moving<true>());
      } else {
        store(planes.more_resting + at, here.more_resting<false>());
        store(planes.more_moving + at, here.more_moving<false>());
      }
      slid_in_row |= uint64_t{1} << (static_cast<unsigned>(x) / kTileWidth);
    }
    slid[y / kTileHeight] |= slid_in_row;
  }
}

inline void commit_slump(Planes planes, Rect tile) {
  for (int y = tile.top; y < tile.bottom; ++y) {
    const ptrdiff_t start = ptrdiff_t{planes.pitch} * y + tile.left;
    for (ptrdiff_t at = start; at < start + kTileWidth; at += lanes()) {
      store(planes.resting + at, load(planes.resting + at) + load(planes.more_resting + at));
      store(planes.moving + at, load(planes.moving + at) + load(planes.more_moving + at));
      store(planes.more_resting + at, all(0));
      store(planes.more_moving + at, all(0));
    }
  }
}

inline void count_down(Planes planes, Rect area) {
  for (int y = area.top; y < area.bottom; ++y) {
    for (ptrdiff_t at = planes.row(y) + area.left, end = at + area.width(); at < end; at += lanes()) {
      const Amounts loose = load(planes.loose + at);
      store(planes.loose + at,
            hn::IfThenElse(loose == all(kHeld), all(kBrushedTicks), excess(loose, all(1))));
    }
  }
}

}  // namespace sandsweep::sand::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
