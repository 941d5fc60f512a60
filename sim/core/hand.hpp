#pragma once

#include <array>
#include <span>

#include "sim/core/touch.hpp"

namespace sandsweep {

// Follows the fingers on the screen, and turns each tick's touches into sweeps. It never allocates.
class Hand {
 public:
  void begin_tick(int64_t tick);
  // False if the tick has no room for another stroke: offer the touch again on the next one.
  bool apply(const Touch& touch);

  // One for each stroke of this tick, oldest first, including fingers that kept still.
  [[nodiscard]] std::span<const Sweep> sweeps() const { return {sweeps_.data(), count_}; }
  [[nodiscard]] Point tilt() const { return tilt_; }
  [[nodiscard]] bool touching() const;
  // No finger moved in this tick, so ticks without touches would change nothing here.
  [[nodiscard]] bool still() const;
  // Appends the touches that reproduce this tick exactly.
  void record(Gesture& recording) const;

 private:
  struct Finger {
    int id = 0;
    bool landed = false;
    bool lifted = false;
  };

  std::array<Sweep, kMaxSweeps> sweeps_{};
  std::array<Finger, kMaxSweeps> fingers_{};
  size_t count_ = 0;
  uint32_t strokes_begun_ = 0;
  int64_t tick_ = 0;
  Point tilt_;
  bool tilted_ = false;  // In this tick.
};

}  // namespace sandsweep
