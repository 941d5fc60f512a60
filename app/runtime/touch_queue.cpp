#include "app/runtime/touch_queue.hpp"

#include <algorithm>

namespace sandsweep {

TouchQueue::TouchQueue() {
  constexpr size_t kUsualBacklog = 1024;
  entries_.reserve(kUsualBacklog);
}

void TouchQueue::push(const Touch& touch, int64_t tick) {
  if (entries_.size() == entries_.capacity()) {
    entries_.erase(entries_.begin(), entries_.begin() + static_cast<ptrdiff_t>(head_));
    head_ = 0;
  }
  // Fingers may arrive out of order, but one finger's touches never overtake each other.
  Entry entry{std::max(tick_at(touch.micros), tick), touch};
  size_t place = entries_.size();
  for (; place > head_ && entries_[place - 1].tick > entry.tick; --place) {
    if (entries_[place - 1].touch.id == touch.id) {
      entry.tick = entries_[place - 1].tick;
      break;
    }
  }
  entries_.insert(entries_.begin() + static_cast<ptrdiff_t>(place), entry);
}

void TouchQueue::deliver(int64_t tick, Hand& hand) {
  while (head_ < entries_.size() && entries_[head_].tick <= tick && hand.apply(entries_[head_].touch))
    ++head_;
  if (head_ == entries_.size()) clear();
}

std::optional<int64_t> TouchQueue::next_tick() const {
  return head_ < entries_.size() ? std::optional(entries_[head_].tick) : std::nullopt;
}

void TouchQueue::clear() {
  entries_.clear();
  head_ = 0;
}

}  // namespace sandsweep
