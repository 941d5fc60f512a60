#pragma once

#include "app/runtime/player.hpp"

namespace sandsweep {

// Turns a game's seconds into a dig's ticks. They part when a dig is restored, and when time is dropped.
class HostClock {
 public:
  // The game's clock reads 0 at this tick.
  explicit HostClock(int64_t tick = 0) : offset_(tick) {}

  [[nodiscard]] Touch in_dig_time(Touch touch) const;
  // No time is dropped before this touch is applied, so that a queued gesture plays as it was written.
  void keep_time_until(const Touch& touch);
  void advance(Player& player, double seconds, int most_ticks);

 private:
  [[nodiscard]] int64_t tick_of(int64_t micros) const;

  int64_t offset_;
  int64_t kept_until_ = -1;
};

}  // namespace sandsweep
