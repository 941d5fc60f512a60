#include "app/runtime/host_clock.hpp"

#include <algorithm>

namespace sandsweep {

int64_t HostClock::tick_of(int64_t micros) const {
  return std::clamp<int64_t>(tick_at(micros) + offset_, 0, kMaxTick);
}

Touch HostClock::in_dig_time(Touch touch) const {
  touch.micros = tick_start(tick_of(touch.micros));
  return touch;
}

void HostClock::keep_time_until(const Touch& touch) {
  kept_until_ = std::max(kept_until_, tick_of(touch.micros));
}

void HostClock::advance(Player& player, double seconds, int most_ticks) {
  const int64_t micros = to_micros(seconds);
  player.advance(tick_of(micros), most_ticks);
  // Sand soon rests, and then skips any gap. Water may never, and would race through an hour's pause.
  if (!player.kind().costly_ticks || player.at_rest() || player.tick() <= kept_until_) return;
  const int64_t excess = tick_of(micros) - player.tick() - kTicksPerSecond;
  if (excess <= 0) return;
  offset_ -= excess;
  player.drop_time(excess);
}

}  // namespace sandsweep
