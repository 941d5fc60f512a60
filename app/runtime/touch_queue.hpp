#pragma once

#include <optional>
#include <set>
#include <vector>

#include "app/runtime/input/stroke_repair.hpp"
#include "sim/core/heap.hpp"

namespace sandsweep {

// Touches that wait for their tick. Live ones may be moved to an earlier tick; a gesture's never are.
class TouchQueue {
 public:
  TouchQueue();

  // A touch from before `tick` is late, and goes to `tick`.
  void push(const Touch& touch, int64_t tick, TouchSource source = TouchSource::kGesture);
  // Gives `tracker` the touches that are due by `tick`.
  void deliver(int64_t tick, TouchTracker& tracker, InputNotices* notices = nullptr);
  void clear();
  // The sources are not saved: a queue that is read holds a gesture, until make_live().
  void transfer(Archive& archive);
  void make_live();

  // Takes the `ticks` that follow `tick` out of live time. What was due in them is due at `tick`.
  void drop_time(int64_t tick, int64_t ticks);
  // Moves live touches from beyond `limit` to `tick`, and says whether there were any. With `behind`, only
  // those that it could not overtake.
  bool bring_forward(int64_t limit, int64_t tick, const Touch* behind = nullptr);

  [[nodiscard]] std::optional<int64_t> next_tick() const;
  // -1 if it is empty.
  [[nodiscard]] int64_t last_tick() const;
  // On a tick beyond `after`, up to `until`.
  [[nodiscard]] bool gesture_uses(int id, int64_t after, int64_t until) const;
  [[nodiscard]] int64_t count_of(Phase phase) const;
  [[nodiscard]] bool has_finger(int id) const;
  [[nodiscard]] std::set<int> finger_ids() const;

 private:
  struct Entry {
    int64_t tick = 0;
    Touch touch;
    TouchSource source = TouchSource::kGesture;

    [[nodiscard]] bool live() const { return source != TouchSource::kGesture; }
    [[nodiscard]] bool is_finger(int id) const { return touch.is_finger() && touch.id == id; }
  };

  [[nodiscard]] size_t first_beyond(int64_t tick, size_t end) const;
  [[nodiscard]] bool holds_up_others(const Entry& entry, int64_t tick) const;
  void move_earlier(size_t place, int64_t tick);

  HeapVector<Entry> entries_;
  size_t head_ = 0;
  int64_t last_live_finger_ = -1;  // The tick of the one pushed last.
};

}  // namespace sandsweep
