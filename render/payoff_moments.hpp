#pragma once

#include <algorithm>

#include "sim/reveal/payoff.hpp"
#include "sim/reveal/reveal.hpp"

namespace sandsweep {

// Whether any of its strengths is set, besides that of the haptics.
inline bool shows_anything(const Payoff& payoff) {
  return std::max({payoff.flecks, payoff.cracks, payoff.leak, payoff.glint, payoff.burst, payoff.blow,
                   payoff.rise, payoff.rays}) > 0;
}

// When the moments of a dig came. None comes before its first touch, unless the dig was ended without one.
class Moments {
 public:
  static constexpr int64_t kNever = INT64_MAX / 2;
  // Every effect is over or at rest this long after the last moment.
  static constexpr int kTicksToRest = 150;

  Moments(const Reveal& reveal, std::optional<int64_t> first_touch) {
    int64_t begun = first_touch.value_or(kNever);
    if (reveal.ending() != Ending::kNone) {
      ended_ = reveal.events().back().tick;
      if (reveal.ending() != Ending::kDug) begun = std::min(begun, ended_);
      ended_ = std::max(ended_, begun);
    }
    ticks_.fill({begun, kNever, kNever, kNever});
    for (const Event& event : reveal.prize_events())
      ticks_[static_cast<size_t>(event.prize)][static_cast<size_t>(event.kind) + 1] =
          std::max(event.tick, begun);
  }

  [[nodiscard]] int64_t of(size_t prize, Moment moment) const {
    return ticks_[prize][static_cast<size_t>(moment)];
  }
  // The whole dig's `complete`.
  [[nodiscard]] int64_t ended() const { return ended_; }

 private:
  std::array<std::array<int64_t, 4>, kMaxBuried> ticks_{};
  int64_t ended_ = kNever;
};

}  // namespace sandsweep
