#pragma once

#include <optional>
#include <vector>

#include "sim/core/touch_tracker.hpp"

namespace sandsweep {

// Touches that wait for their tick.
class TouchQueue {
 public:
  TouchQueue();

  // A touch from before `tick` is late, and goes to `tick`.
  void push(const Touch& touch, int64_t tick);
  // Gives `tracker` the touches that are due by `tick`.
  void deliver(int64_t tick, TouchTracker& tracker);
  [[nodiscard]] std::optional<int64_t> next_tick() const;
  void clear();
  // Takes the `ticks` that follow `tick` out of time. What was due in them is due at once.
  void drop_time(int64_t tick, int64_t ticks);
  void transfer(Archive& archive);

 private:
  struct Entry {
    int64_t tick;
    Touch touch;
  };

  std::vector<Entry> entries_;
  size_t head_ = 0;
};

}  // namespace sandsweep
