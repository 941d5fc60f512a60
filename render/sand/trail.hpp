#pragma once

#include <array>
#include <optional>

#include "sim/core/archive.hpp"
#include "sim/core/touch_tracker.hpp"
#include "sim/sand/rules.hpp"

namespace sandsweep::sand {

// Where the tool has lately been. What is in the air follows from this and the tick, and no solver reads it.
// A tick in which no finger moves adds nothing, so it is the same whether such ticks are stepped or skipped.
struct Trail {
  // A stroke keeps the sand from resting for this long, so nothing hangs in a dig's last frame.
  static constexpr int kDustTicks = 31;
  static constexpr size_t kMarksATick = 2;

  struct Mark {
    int64_t tick = -kDustTicks;  // The first whose frame shows it.
    Point from;
    Point to;
    int radius = 0;  // In 1/256 texel.
    DigTool tool = DigTool::kSoftBrush;
    bool lands = false;
  };

  // After a step, with the tick that it led to.
  void note(const TouchTracker& tracker, int64_t tick, const Rules& rules) {
    const std::span<const Sweep> sweeps = tracker.sweeps();
    for (size_t i = 0; i < std::min(sweeps.size(), kMarksATick); ++i) {
      const Sweep& sweep = sweeps[i];
      const Mark mark{tick, sweep.from, sweep.to, rules.radius, rules.tool, sweep.lands};
      if (rules.excavates && !rules.wipe && (sweep.lands || sweep.from != sweep.to))
        marks[next++ % marks.size()] = mark;
      if (i > 0) continue;
      hand = {first_touch().value_or(tick), sweep.to, sweep.to, rules.radius, rules.tool};
      held = !tracker.fingers()[0].lifted;
    }
  }

  [[nodiscard]] std::optional<int64_t> first_touch() const {
    return hand.tick < 0 ? std::nullopt : std::optional(hand.tick);
  }
  // Whether a later frame would differ from this tick's.
  [[nodiscard]] bool moves_after(int64_t tick) const { return tick < newest(0).tick + kDustTicks; }
  [[nodiscard]] size_t slot(size_t later) const { return (next + marks.size() - 1 - later) % marks.size(); }
  [[nodiscard]] const Mark& newest(size_t but) const { return marks[slot(but)]; }

  // Only what still shows at `now`.
  void transfer(Archive& archive, int64_t now) {
    const auto transfer_mark = [&](Mark& mark) {
      archive.number(mark.tick, -kDustTicks, now);
      for (int* place : {&mark.from.x, &mark.from.y, &mark.to.x, &mark.to.y})
        archive.number(*place, -kMaxPosition, kMaxPosition);
      archive.number(mark.radius, 0, 1 << 20);
      archive.number(mark.tool, 0, static_cast<int64_t>(kLastTool));
      archive.flag(mark.lands);
    };
    size_t count = 0;
    while (count < marks.size() && now < newest(count).tick + kDustTicks) ++count;
    archive.number(count, 0, static_cast<int64_t>(marks.size()));
    while (count > 0) transfer_mark(marks[slot(--count)]);
    archive.flag(held);
    transfer_mark(hand);
  }

  std::array<Mark, 64> marks{};
  size_t next = 0;
  Mark hand;  // Of the oldest stroke that touched last. Its tick is the dig's first touch's.
  bool held = false;
};

}  // namespace sandsweep::sand
