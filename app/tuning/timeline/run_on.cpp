#include "app/tuning/timeline/run_on.hpp"

#include <algorithm>

namespace sandsweep {

bool runs_on(const Player& player) {
  return std::ranges::any_of(player.reveal().prize_events(), [&player](const Event& event) {
    const Payoff* own = player.prizes()[static_cast<size_t>(event.prize)].payoff.get();
    // What shows from the start is no reason to record an untouched dig.
    return event.tick > 0 && player.tick() < event.tick + kRunOnTicks &&
           shows_anything(own == nullptr ? player.settings().payoff : *own);
  });
}

}  // namespace sandsweep
