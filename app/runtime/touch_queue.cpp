#include "app/runtime/touch_queue.hpp"

#include <algorithm>

#include "sim/core/archive.hpp"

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

void TouchQueue::deliver(int64_t tick, TouchTracker& tracker) {
  while (head_ < entries_.size() && entries_[head_].tick <= tick && tracker.apply(entries_[head_].touch))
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

void TouchQueue::drop_time(int64_t tick, int64_t ticks) {
  for (Entry& entry : entries_) entry.tick = std::max(entry.tick - ticks, tick);
}

void TouchQueue::transfer(Archive& archive) {
  entries_.erase(entries_.begin(), entries_.begin() + static_cast<ptrdiff_t>(head_));
  head_ = 0;
  archive.length(entries_);
  int64_t earliest = 0;
  for (auto& [tick, touch] : entries_) {
    archive.number(tick, earliest, kMaxTick);
    earliest = tick;
    archive.number(touch.id, INT32_MIN, INT32_MAX);
    archive.number(touch.phase, 0, static_cast<int>(Phase::kSkip));
    const bool tool = touch.phase == Phase::kTool;
    const int farthest = touch.is_finger() ? kMaxPosition : kCanvasSpan;
    archive.number(touch.at.x, tool ? 0 : -farthest, tool ? static_cast<int>(DigTool::kTrowel) : farthest);
    archive.number(touch.at.y, -farthest, farthest);
    archive.number(touch.pressure, 0, kFullPressure);
  }
}

}  // namespace sandsweep
