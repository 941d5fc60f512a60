#pragma once

#include "app/runtime/player.hpp"

namespace sandsweep {

// Plays touches as they happen, and appends what each tick applied to a take. Times are seconds on any steady
// clock.
class Recorder {
 public:
  // `player` stands at the end of `take`. Both must stay where they are until finish().
  Recorder(Player& player, Gesture& take, double now);

  // The touch's own time is ignored.
  void add(Touch touch, double now);
  void advance(double now);
  // The clock stops at rest, once any payoff is over, so a take has no dead time. It also stays short enough
  // to save.
  [[nodiscard]] bool over() const;
  // Lifts any finger that is still down.
  void finish();

  [[nodiscard]] int64_t first_tick() const { return first_tick_; }

 private:
  // A medium that plays by itself has played for as long as it would.
  [[nodiscard]] bool past_duration() const {
    return duration_of(player_.settings()) > 0 && player_.finished();
  }
  // A finger is down or on its way, or the tank is tilted.
  [[nodiscard]] bool handled() const;
  // The take's time. A machine that slept must not carry it past what a file can hold.
  [[nodiscard]] int64_t micros_at(double now) const;
  void let_go();

  Player& player_;
  const Gesture& take_;
  int64_t first_tick_;
  int64_t last_handled_;
  double clock_origin_;
};

}  // namespace sandsweep
