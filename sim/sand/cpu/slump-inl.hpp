// Included once for each of Highway's targets.
#include <array>

#include "sim/sand/cpu/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace sandsweep::sand::cpu::HWY_NAMESPACE {

inline constexpr int kFifth = 13107;
inline constexpr int kTooLittleToSlide = 5;  // Its fifth rounds to nothing.

// Rounds toward zero.
HWY_INLINE Speeds fifth_of(Speeds values) {
  return small_share_of(values, speeds(kFifth)) + signed_of(hn::ShiftRight<15>(bits_of(values)));
}

// Loose slopes relax to the angle of repose, and sand in flight evens out, so that it lands without lumps.
//
// A texel trades with four neighbours, and owns the edges to the two that come later. So going down the rows,
// each edge is worked out once, from texels that have not changed yet, and kept until its other end's turn.
class Slump {
 public:
  HWY_INLINE Slump(const Planes& planes, Activity& activity, const TickPlan& plan)
      : planes_(planes),
        activity_(activity),
        edges_{{plan.slump_offset, {-plan.slump_offset.y, plan.slump_offset.x}}},
        rows_(std::max(plan.slump_offset.x, plan.slump_offset.y) + 1),
        roomy_(8 * std::max(activity.most_resting, activity.most_moving) + 8 <=
               5 * (kMaxThickness - activity.most_resting - activity.most_moving)),
        // With room to spare, no difference reaches the sign bit.
        settled_limit_(std::min(plan.slump_limit, roomy_ ? INT16_MAX : kMaxThickness)),
        fresh_limit_(std::min(plan.fresh_slump_limit, settled_limit_)) {}

  HWY_INLINE void run() {
    int last_loose = -rows_ - 1;
    for (int y = 0; y < planes_.height; ++y) {
      if (activity_.loose[y] == 0 && y > last_loose + rows_) continue;
      slot_ = slot_before(rows_ - 1);
      if (activity_.loose[y] != 0) last_loose = y;
      find_slides(y);
      apply_slides(y);
    }
    for (int slot = 0; slot < rows_; ++slot) keep_only(slot, {});
  }

 private:
  // The strips of one row in which each kind of sand may slide over the row's own edges.
  struct Sliding {
    uint64_t resting = 0;
    uint64_t moving = 0;
  };
  // Where the planes are at one end of a strip's edges.
  struct End {
    const uint16_t* resting;
    const uint16_t* moving;
    const uint8_t* loose;

    [[nodiscard]] End at(int x) const { return {resting + x, moving + x, loose + x}; }
  };
  using Ends = std::array<End, 2>;
  static constexpr int kMovingField = 2;

  [[nodiscard]] HWY_INLINE int slot_before(int rows) const {
    return slot_ - rows + (slot_ < rows ? rows_ : 0);
  }
  [[nodiscard]] HWY_INLINE int16_t* slides(int slot, int field) const {
    return planes_.slides + ptrdiff_t{slot * Slides::kFields + field} * planes_.padded_pitch();
  }
  [[nodiscard]] HWY_INLINE End end_at(int x, int y) const {
    const ptrdiff_t at = planes_.row(std::min(y, planes_.height - 1)) + x;
    return {planes_.resting + at, planes_.moving + at, planes_.marks_row(std::min(y, planes_.height)) + x};
  }

  // Most loose sand lies still, and this shows it for a fraction of the work.
  [[nodiscard]] HWY_INLINE bool stable(const End& own, const Ends& others) const {
    auto loosest = hn::Zero(kBytes);
    HWY_UNROLL(2)
    for (int x = 0; x < kTileWidth; x += kByteLanes) {
      loosest =
          hn::Max(hn::Max(loosest, hn::LoadU(kBytes, own.loose + x)),
                  hn::Max(hn::LoadU(kBytes, others[0].loose + x), hn::LoadU(kBytes, others[1].loose + x)));
    }
    const bool fresh = !hn::AllFalse(kBytes, loosest > hn::Set(kBytes, kBrushedTicks));
    Amounts steepest = all(0);
    for_each_vector([&](size_t /*index*/, int x) HWY_ATTR {
      const Amounts resting = load(own.resting + x);
      steepest = hn::Max(steepest, hn::Max(difference(resting, load(others[0].resting + x)),
                                           difference(resting, load(others[1].resting + x))));
    });
    return none(excess(
        steepest, all(std::min((fresh ? fresh_limit_ : settled_limit_) + kTooLittleToSlide, kMaxThickness))));
  }

  // What slides in, or if negative out. A fifth of the difference over `limit` slides, so that four
  // neighbours cannot empty a texel. Each may fill an eighth of its room with resting sand and another with
  // moving sand, so it cannot overflow either.
  template <bool kRoomy>
  static HWY_INLINE Speeds sliding(const End& own, const End& other, Amounts ours, Amounts theirs,
                                   Amounts limit) {
    if constexpr (kRoomy) {
      const Speeds rise = signed_of(theirs - ours);
      return fifth_of(rise - hn::Clamp(rise, hn::Neg(signed_of(limit)), signed_of(limit)));
    } else {
      const auto into = [&](const End& end, Amounts rise) HWY_ATTR {
        return hn::Min(share_of(excess(rise, limit), all(kFifth)),
                       hn::ShiftRight<3>(room(load(end.resting), load(end.moving))));
      };
      return signed_of(into(own, excess(theirs, ours)) - into(other, excess(ours, theirs)));
    }
  }

  template <bool kRoomy, bool kMoving>
  HWY_INLINE void find_at(const End& own, const Ends& others, int16_t* found) const {
    const Amounts resting = load(own.resting);
    const Amounts moving = load(own.moving);
    // Less one, a timer that has run out is the largest of all.
    const Amounts own_timer = load(own.loose) - all(1);
    HWY_UNROLL(2)
    for (const End& other : others) {
      const Amounts timer = hn::Max(own_timer, load(other.loose) - all(1));
      const Amounts limit =
          hn::IfThenElse(above(timer, all(kBrushedTicks - 1)), all(fresh_limit_), all(settled_limit_));
      // The brush holds back the walls of its trench.
      const Choice free = timer < all(kHeld - 1);
      store(found, signed_of(hn::IfThenElseZero(
                       free, bits_of(sliding<kRoomy>(own, other, resting, load(other.resting), limit)))));
      if constexpr (kMoving) {
        const Amounts theirs = load(other.moving);
        const Choice blocked = is_zero(hn::Min(hn::Min(moving, theirs), hn::Not(timer)));
        const Speeds slid = kRoomy ? fifth_of(signed_of(theirs - moving))
                                   : sliding<false>(own, other, moving, theirs, all(0));
        store(found + kMovingField * planes_.padded_pitch(),
              signed_of(hn::IfThenZeroElse(blocked, bits_of(slid))));
      }
      found += planes_.padded_pitch();
    }
  }

  HWY_INLINE void find_slides(int y) {
    const End own_row = end_at(0, y);
    const Ends other_rows{end_at(edges_[0].x, y + edges_[0].y), end_at(edges_[1].x, y + edges_[1].y)};
    int16_t* const found = slides(slot_, 0);
    Sliding now{.moving = activity_.loose[y] & activity_.moving[y]};
    for (uint64_t rest = activity_.loose[y]; rest != 0; rest &= rest - 1) {
      const int left = first_x(rest);
      const End own = own_row.at(left);
      const Ends others{other_rows[0].at(left), other_rows[1].at(left)};
      const bool moving = (now.moving & strip_bit(left)) != 0;
      if (!moving && stable(own, others)) continue;
      now.resting |= strip_bit(left);
      const auto find = [&](auto roomy, auto with_moving, int x) HWY_ATTR {
        find_at<roomy, with_moving>(own.at(x), {others[0].at(x), others[1].at(x)}, found + left + x);
      };
      if (!roomy_) {
        for (int x = 0; x < kTileWidth; x += lanes()) find(std::false_type(), std::true_type(), x);
      } else if (moving) {
        for_each_vector([&](size_t /*index*/, int x)
                            HWY_ATTR { find(std::true_type(), std::true_type(), x); });
      } else {
        for_each_vector([&](size_t /*index*/, int x)
                            HWY_ATTR { find(std::true_type(), std::false_type(), x); });
      }
    }
    keep_only(slot_, now);
  }

  // Zeroes what an earlier row left in the slot.
  HWY_INLINE void keep_only(int slot, Sliding now) {
    const Sliding before = std::exchange(sliding_[static_cast<size_t>(slot)], now);
    const auto clear = [&](uint64_t strips, int field) HWY_ATTR {
      for (; strips != 0; strips &= strips - 1) {
        for_each_vector([&](size_t /*index*/, int x) HWY_ATTR {
          store(slides(slot, field) + first_x(strips) + x, still());
          store(slides(slot, field + 1) + first_x(strips) + x, still());
        });
      }
    };
    clear(before.resting & ~now.resting, 0);
    clear(before.moving & ~now.moving, kMovingField);
  }

  HWY_INLINE void apply_slides(int y) {
    const uint64_t loose = activity_.loose[y];
    const std::array earlier{slot_before(edges_[0].y), slot_before(edges_[1].y)};
    const auto apply = [&](uint16_t* row, uint64_t strips, int field) HWY_ATTR {
      const std::array<const int16_t*, 4> from{slides(slot_, field), slides(slot_, field + 1),
                                               slides(earlier[0], field) - edges_[0].x,
                                               slides(earlier[1], field + 1) - edges_[1].x};
      for (; strips != 0; strips &= strips - 1) {
        const int left = first_x(strips);
        Amounts any = all(0);
        for_each_vector([&](size_t /*index*/, int x) HWY_ATTR {
          const Speeds gained = load(from[0] + left + x) + load(from[1] + left + x) -
                                load(from[2] + left + x) - load(from[3] + left + x);
          store(row + left + x, load(row + left + x) + bits_of(gained));
          any |= bits_of(gained);
        });
        if (!none(any)) activity_.shifted[y] |= strip_bit(left);
      }
    };
    const Sliding& own = sliding_[static_cast<size_t>(slot_)];
    const uint64_t from_left = sliding_[static_cast<size_t>(earlier[0])].resting;
    const uint64_t from_right = sliding_[static_cast<size_t>(earlier[1])].resting;
    apply(planes_.resting + planes_.row(y),
          loose & (own.resting | from_left | from_left << 1 | from_right | from_right >> 1), 0);
    apply(planes_.moving + planes_.row(y), own.moving, kMovingField);
    activity_.timed[y] |= loose;
    activity_.strips_run += std::popcount(own.resting);
    activity_.loose[y] = count_down(planes_.marks_row(y), loose);
  }

  // Returns the strips whose timers still run.
  static HWY_INLINE uint64_t count_down(uint8_t* row, uint64_t strips) {
    uint64_t running = 0;
    for (; strips != 0; strips &= strips - 1) {
      const int left = first_x(strips);
      auto any_left = hn::Zero(kBytes);
      HWY_UNROLL(2)
      for (int x = 0; x < kTileWidth; x += kByteLanes) {
        const auto timers = hn::LoadU(kBytes, row + left + x);
        const auto next = hn::IfThenElse(timers == hn::Set(kBytes, kHeld), hn::Set(kBytes, kBrushedTicks),
                                         hn::SaturatedSub(timers, hn::Set(kBytes, 1)));
        hn::StoreU(next, kBytes, row + left + x);
        any_left |= next;
      }
      running |= hn::AllTrue(kBytes, any_left == hn::Zero(kBytes)) ? 0 : strip_bit(left);
    }
    return running;
  }

  Planes planes_;
  Activity& activity_;
  std::array<Point, 2> edges_;
  int rows_;    // How many of them the slides are kept for, each in a slot.
  bool roomy_;  // A fifth of any difference fits an eighth of any room.
  int settled_limit_;
  int fresh_limit_;
  int slot_ = 0;
  std::array<Sliding, Slides::kMostRows> sliding_{};
};

HWY_FLATTEN inline void slump(Planes planes, Activity& activity, const TickPlan& plan) {
  Slump(planes, activity, plan).run();
}

}  // namespace sandsweep::sand::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
