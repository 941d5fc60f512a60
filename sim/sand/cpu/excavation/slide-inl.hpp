// Included once for each of Highway's targets.
#include "sim/sand/cpu/excavation/strata-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace sandsweep::sand::cpu::HWY_NAMESPACE {

// Loose sand slides where the whole surface is too steep for it, and wakes what it meets.
//
// A texel trades with two neighbours, and owns the edge to the later one. So going down the rows, each edge
// is worked out once, from texels that have not changed yet, and kept until its other end's turn.
class Slide {
 public:
  HWY_INLINE Slide(const Planes& planes, Activity& activity, const Rules& rules, const TickPlan& plan)
      : limits_(plan.slide_limits),
        noise_(plan.slide_salt()),
        planes_(planes),
        activity_(activity),
        offset_(plan.slump_offset),
        width_(rules.canvas.width),
        timers_run_(plan.timers_run),
        layered_(planes.terrain->strata() > 1),
        roomy_(4 * std::max(activity.most_resting, activity.most_moving) + 12 <=
               3 * (kMaxThickness - activity.most_resting - activity.most_moving)),
        gentlest_(*std::min_element(plan.slide_limits.begin(), plan.slide_limits.begin() + kMaxStrata)),
        gentlest_fresh_(*std::min_element(plan.slide_limits.begin() + kMaxStrata, plan.slide_limits.end())) {}

  HWY_INLINE void run() {
    const uint64_t canvas = strips_between(0, width_);
    for (int y = 0, slot = 0; y < planes_.height; ++y) {
      const int earlier = slot == offset_.y ? 0 : slot + 1;
      clear(slot);
      if (y + offset_.y < planes_.height) {
        find(y, slot, (activity_.loose[y] | reached(activity_.loose[y + offset_.y], -offset_.x)) & canvas);
        find_evening(y, slot, activity_.moving[y] & reached(activity_.moving[y + offset_.y], -offset_.x));
      }
      if (timers_run_ && activity_.loose[y] != 0) count_down(y);
      const uint64_t strips = (found(slot).resting | reached(found(earlier).resting, offset_.x)) & canvas;
      if (strips != 0) apply(y, slot, earlier, strips);
      even(y, slot, earlier,
           (found(slot).moving | reached(found(earlier).moving, offset_.x)) & activity_.moving[y]);
      slot = earlier;
    }
    for (int slot = 0; slot <= offset_.y; ++slot) clear(slot);
  }

 private:
  // The strips of a row over whose own edges each kind of sand may slide.
  struct Found {
    uint64_t resting = 0;
    uint64_t moving = 0;
  };

  static constexpr int kTooLittle = 3;  // Its third rounds to nothing.

  static HWY_INLINE uint64_t reached(uint64_t strips, int by) {
    return strips | (by > 0 ? strips << 1 : by < 0 ? strips >> 1 : 0);
  }

  HWY_INLINE Found& found(int slot) { return found_[static_cast<size_t>(slot)]; }
  // What slides to the edge's owner. A row later come the edge's marks, which are the sender's stratum and
  // the longer timer, and after those the moving sand.
  [[nodiscard]] HWY_INLINE int16_t* slides(int slot) const {
    return planes_.slides + ptrdiff_t{slot} * Slides::kExcavationFields * planes_.padded_pitch();
  }
  [[nodiscard]] HWY_INLINE int16_t* evenings(int slot) const {
    return slides(slot) + ptrdiff_t{2} * planes_.padded_pitch();
  }

  HWY_INLINE void clear(int slot) {
    const auto zero = [&](int16_t* row, uint64_t strips) HWY_ATTR {
      for (; strips != 0; strips &= strips - 1)
        for_each_vector([&](size_t /*index*/, int x) HWY_ATTR { store(row + first_x(strips) + x, still()); });
    };
    const Found before = std::exchange(found(slot), {});
    zero(slides(slot), before.resting);
    zero(evenings(slot), before.moving);
  }

  // Whether the strip's edges may leave the canvas, or overfill a texel.
  [[nodiscard]] HWY_INLINE bool needs_guard(int left) const {
    return !roomy_ || left + offset_.x < 0 || left + kTileWidth + std::max(offset_.x, 0) > width_;
  }

  [[nodiscard]] HWY_INLINE Amounts guarded(Amounts amount, Choice outward, int x, int y) const {
    const auto room_at = [&](ptrdiff_t at)
                             HWY_ATTR { return room(load(planes_.resting + at), load(planes_.moving + at)); };
    const Amounts space = hn::IfThenElse(outward, room_at(planes_.row(y + offset_.y) + x + offset_.x),
                                         room_at(planes_.row(y) + x));
    const Amounts farthest = hn::Max(columns_from(x), columns_from(x + offset_.x));
    return hn::IfThenElseZero(at_most(farthest, all(width_ - 1)), hn::Min(amount, hn::ShiftRight<2>(space)));
  }

  // Sand in flight evens out, so that it lands without lumps.
  HWY_INLINE void find_evening(int y, int slot, uint64_t strips) {
    const uint16_t* const own = planes_.moving + planes_.row(y);
    const uint16_t* const other = planes_.moving + planes_.row(y + offset_.y) + offset_.x;
    int16_t* const out = evenings(slot);
    found(slot).moving = strips;
    for (; strips != 0; strips &= strips - 1) {
      const int left = first_x(strips);
      const auto find_at = [&](int x, auto with_guard) HWY_ATTR {
        const Amounts ours = load(own + x);
        const Amounts theirs = load(other + x);
        const Choice outward = at_most(theirs, ours);
        Amounts amount = hn::IfThenZeroElse(is_zero(hn::Min(ours, theirs)),
                                            share_of(difference(ours, theirs), all(65536 / 3)));
        if constexpr (with_guard) amount = guarded(amount, outward, x, y);
        store(out + x, pick(outward, hn::Neg(signed_of(amount)), signed_of(amount)));
      };
      if (HWY_UNLIKELY(needs_guard(left))) {
        for (int x = left; x < left + kTileWidth; x += lanes()) find_at(x, std::true_type());
      } else {
        for_each_vector([&](size_t /*index*/, int x) HWY_ATTR { find_at(left + x, std::false_type()); });
      }
    }
  }

  HWY_INLINE void even(int y, int slot, int earlier, uint64_t strips) {
    uint16_t* const moving = planes_.moving + planes_.row(y);
    const int16_t* const own = evenings(slot);
    const int16_t* const other = evenings(earlier) - offset_.x;
    activity_.shifted[y] |= strips;
    for (; strips != 0; strips &= strips - 1) {
      for_each_vector([&](size_t /*index*/, int part) HWY_ATTR {
        const int x = first_x(strips) + part;
        store(moving + x, load(moving + x) + bits_of(load(own + x) - load(other + x)));
      });
    }
  }

  // Most waking sand lies still, and this shows it for a fraction of the work.
  [[nodiscard]] HWY_INLINE bool stable(const uint16_t* own, const uint16_t* other, const uint8_t* marks,
                                       const uint8_t* other_marks) const {
    int limit = gentlest_;
    if (gentlest_fresh_ != gentlest_) {
      auto longest = hn::Zero(kBytes);
      const auto timers = [&](const uint8_t* from)
                              HWY_ATTR { return hn::LoadU(kBytes, from) & hn::Set(kBytes, kLanded); };
      HWY_UNROLL(2)
      for (int x = 0; x < kTileWidth; x += kByteLanes)
        longest = hn::Max(longest, hn::Max(timers(marks + x), timers(other_marks + x)));
      if (!hn::AllFalse(kBytes, longest > hn::Set(kBytes, kWoken))) limit = gentlest_fresh_;
    }
    Amounts steepest = all(0);
    for_each_vector([&](size_t /*index*/, int x) HWY_ATTR {
      steepest = hn::Max(steepest, difference(load(own + x), load(other + x)));
    });
    return none(excess(steepest, all(std::min(limit + kTooLittle, kMaxThickness))));
  }

  HWY_INLINE void find(int y, int slot, uint64_t strips) {
    const ptrdiff_t apart = planes_.row(offset_.y) + offset_.x;
    const ptrdiff_t marks_apart = ptrdiff_t{planes_.padded_pitch()} * offset_.y + offset_.x;
    for (; strips != 0; strips &= strips - 1) {
      const int left = first_x(strips);
      const ptrdiff_t start = planes_.row(y) + left;
      const uint16_t* const resting = planes_.resting + start;
      const uint16_t* const packed = planes_.packed + start;
      const uint8_t* const marks = planes_.marks_row(y) + left;
      if (stable(resting, resting + apart, marks, marks + marks_apart)) continue;

      int16_t* const out = slides(slot) + left;
      const bool with_guard = needs_guard(left);
      Amounts any = all(0);
      for_each_vector([&](size_t /*index*/, int x) HWY_ATTR {
        const Amounts ours = load(resting + x);
        const Amounts theirs = load(resting + apart + x);
        const Choice outward = at_most(theirs, ours);
        const Amounts own_marks = load(marks + x);
        const Amounts other_marks = load(marks + marks_apart + x);
        const Amounts timer = hn::Max(timer_in(own_marks), timer_in(other_marks));
        const Amounts stratum = stratum_in(hn::IfThenElse(outward, own_marks, other_marks));
        const Amounts limit =
            limits_[stratum + hn::IfThenElseZero(above(timer, all(kWoken)), all(kMaxStrata))];
        const Amounts loose =
            hn::IfThenElse(outward, ours - load(packed + x), theirs - load(packed + apart + x));
        Amounts amount = hn::Min(share_of(excess(difference(ours, theirs), limit), all(65536 / 3)),
                                 hn::ShiftRight<1>(loose));
        if (HWY_UNLIKELY(with_guard)) amount = guarded(amount, outward, left + x, y);
        amount = hn::IfThenZeroElse(is_zero(timer), amount);
        store(out + x, pick(outward, hn::Neg(signed_of(amount)), signed_of(amount)));
        store(out + planes_.padded_pitch() + x, signed_of(marks_of(stratum, timer)));
        any |= amount;
      });
      if (!none(any)) found(slot).resting |= strip_bit(left);
      ++activity_.strips_run;
    }
  }

  HWY_INLINE void count_down(int y) {
    uint64_t running = 0;
    for (uint64_t rest = activity_.loose[y]; rest != 0; rest &= rest - 1) {
      uint8_t* const strip = planes_.marks_row(y) + first_x(rest);
      auto longest = hn::Zero(kBytes);
      HWY_UNROLL(2)
      for (int x = 0; x < kTileWidth; x += kByteLanes) {
        const auto marks = hn::LoadU(kBytes, strip + x);
        const auto timers = marks & hn::Set(kBytes, kLanded);
        hn::StoreU(marks - hn::Min(timers, hn::Set(kBytes, 1)), kBytes, strip + x);
        longest = hn::Max(longest, timers);
      }
      const auto if_over = [&](uint8_t timer) HWY_ATTR {
        return hn::AllFalse(kBytes, longest > hn::Set(kBytes, timer)) ? 0 : rest & (0 - rest);
      };
      running |= if_over(1);
      activity_.shifted[y] |= if_over(kCalmed);
    }
    activity_.timed[y] |= std::exchange(activity_.loose[y], running);
  }

  HWY_INLINE void apply(int y, int slot, int earlier, uint64_t strips) {
    const TerrainRow terrain(*planes_.terrain, y);
    const int16_t* const own = slides(slot);
    const int16_t* const other = slides(earlier) - offset_.x;
    uint16_t* const resting = planes_.resting + planes_.row(y);
    const uint16_t* const packed = planes_.packed + planes_.row(y);
    uint8_t* const marks = planes_.marks_row(y);
    for (; strips != 0; strips &= strips - 1) {
      const int left = first_x(strips);
      const Amounts seed = Noise::seed(left, y);
      bool shifted = false;
      for_each_vector([&](size_t index, int part) HWY_ATTR {
        const int x = left + part;
        const Speeds first = load(own + x);
        const Speeds second = hn::Neg(load(other + x));
        if (none(bits_of(first | second))) return;
        shifted = true;
        const Amounts before = load(resting + x);
        const Amounts after = before + bits_of(first + second);
        store(resting + x, after);

        const Amounts first_marks =
            hn::IfThenZeroElse(is_zero(bits_of(first)), bits_of(load(own + planes_.padded_pitch() + x)));
        const Amounts second_marks =
            hn::IfThenZeroElse(is_zero(bits_of(second)), bits_of(load(other + planes_.padded_pitch() + x)));
        const Amounts own_marks = load(marks + x);
        const Amounts handed =
            excess(hn::Max(timer_in(first_marks), timer_in(second_marks)), all(kWakingCost));
        Amounts top = own_marks;
        if (layered_) {
          const Amounts ground = load(packed + x);
          const Amounts floor = terrain.floor(x);
          const Amounts worn =
              hn::Min(hn::Min(excess(before, after), excess(all(kFilm), after - ground)), ground - floor);
          if (!none(worn))
            top = hn::IfThenElse(is_zero(worn), top,
                                 hn::ShiftLeft<kTimerBits>(stratum_under(ground, terrain.bottoms(x))));
          const Amounts lot = lot_over_loose(after, ground, floor, noise_.at(seed, index));
          const Amounts from_first = bits_of(hn::Max(first, still()));
          top =
              hn::IfThenElse(at_most(from_first + bits_of(hn::Max(second, still())), lot), top, second_marks);
          top = hn::IfThenElse(at_most(from_first, lot), top, first_marks);
        }
        store(marks + x, hn::AndNot(all(kLanded), top) | hn::Max(timer_in(own_marks), handed));
      });
      if (!shifted) continue;
      activity_.shifted[y] |= strip_bit(left);
      activity_.loose[y] |= strip_bit(left);
    }
  }

  Table limits_;
  Noise noise_;
  Planes planes_;
  Activity& activity_;
  Point offset_;
  int width_;
  bool timers_run_;
  bool layered_;
  bool roomy_;  // A third of any difference fits a quarter of any room.
  int gentlest_;
  int gentlest_fresh_;
  std::array<Found, Slides::kMostExcavationRows> found_{};
};

// Near an open edge, half goes of the loose sand that stands above a slope which ends there. Fresh sand
// evens out first.
HWY_INLINE void slide_off(const Planes& planes, Activity& activity, const Rules& rules, Tally& tally) {
  const int reach = rules.digging.edge_reach;
  const int width = rules.canvas.width;
  const Table steps(rules.digging.edge_step);
  const uint64_t sides =
      strips_between(0, std::min(reach, width)) | strips_between(std::max(width - reach, 0), width);
  for (int y = 0; y < planes.height; ++y) {
    const int rows_away = std::min(y, planes.height - 1 - y);
    for (uint64_t rest = activity.loose[y] & (rows_away < reach ? ~uint64_t{0} : sides); rest != 0;
         rest &= rest - 1) {
      Sum sum;
      for (int x = first_x(rest); x < first_x(rest) + kTileWidth; x += lanes()) {
        const ptrdiff_t at = planes.row(y) + x;
        const Amounts columns = columns_from(x);
        const Amounts away = hn::Min(hn::Min(columns, excess(all(width - 1), columns)), all(rows_away));
        const Amounts marks = load(planes.marks_row(y) + x);
        const Amounts resting = load(planes.resting + at);
        const Amounts over =
            excess(resting - load(planes.packed + at), (away + all(1)) * steps[stratum_in(marks)]);
        const Choice settling = at_most(timer_in(marks) - all(1), all(kWoken - 1));
        const Amounts fallen =
            hn::IfThenElseZero(hn::And(settling, above(all(reach), away)), hn::ShiftRight<1>(over));
        store(planes.resting + at, resting - fallen);
        sum.add(fallen);
      }
      const int64_t before = tally.spilled;
      sum.flush(tally.spilled);
      if (tally.spilled != before) activity.shifted[y] |= rest & (0 - rest);
    }
  }
}

HWY_FLATTEN inline void slide(Planes planes, Activity& activity, const Rules& rules, const TickPlan& plan,
                              Tally& tally) {
  Slide(planes, activity, rules, plan).run();
  if (rules.open_edges) slide_off(planes, activity, rules, tally);
}

}  // namespace sandsweep::sand::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
