#include "app/runtime/touch_queue.hpp"

#include <algorithm>
#include <span>

#include "sim/core/archive.hpp"

namespace sandsweep {
namespace {

// Fingers may arrive out of order, but one finger's touches never overtake each other. Nor do two tilts, two
// changes of tool or two skips.
bool keep_their_order(const Touch& a, const Touch& b) {
  return a.is_finger() && b.is_finger() ? a.id == b.id : a.phase == b.phase;
}

}  // namespace

TouchQueue::TouchQueue() {
  constexpr size_t kUsualBacklog = 1024;
  entries_.reserve(kUsualBacklog);
}

void TouchQueue::push(const Touch& touch, int64_t tick, TouchSource source) {
  if (entries_.size() == entries_.capacity()) {
    entries_.erase(entries_.begin(), entries_.begin() + static_cast<ptrdiff_t>(head_));
    head_ = 0;
  }
  Entry entry{std::max(tick_at(touch.micros), tick), touch, source};
  size_t place = entries_.size();
  for (; place > head_ && entries_[place - 1].tick > entry.tick; --place) {
    if (entries_[place - 1].live() == entry.live() && keep_their_order(entries_[place - 1].touch, touch)) {
      entry.tick = entries_[place - 1].tick;
      break;
    }
  }
  if (entry.live() && touch.is_finger()) last_live_finger_ = entry.tick;
  entries_.insert(entries_.begin() + static_cast<ptrdiff_t>(place), entry);
}

// A flood of strokes may take its time, so that a gesture alone plays whole, until other input waits for it.
bool TouchQueue::holds_up_others(const Entry& entry, int64_t tick) const {
  constexpr int kLongestWait = 2;
  if (tick - entry.tick < kLongestWait) return false;
  if (entry.source != TouchSource::kHeldFinger) return last_live_finger_ > entry.tick;
  return first_beyond(entry.tick, entries_.size()) < first_beyond(tick, entries_.size());
}

void TouchQueue::deliver(int64_t tick, TouchTracker& tracker, InputNotices* notices) {
  InputNotices unheard;
  InputNotices& heard = notices != nullptr ? *notices : unheard;
  for (; head_ < entries_.size() && entries_[head_].tick <= tick; ++head_) {
    const Entry& entry = entries_[head_];
    if (!apply_repaired(entry.touch, entry.source, holds_up_others(entry, tick), tracker, heard)) break;
  }
  if (head_ == entries_.size()) clear();
}

std::optional<int64_t> TouchQueue::next_tick() const {
  return head_ < entries_.size() ? std::optional(entries_[head_].tick) : std::nullopt;
}

void TouchQueue::clear() {
  entries_.clear();
  last_live_finger_ = -1;
  head_ = 0;
}

int64_t TouchQueue::last_tick() const { return head_ < entries_.size() ? entries_.back().tick : -1; }

size_t TouchQueue::first_beyond(int64_t tick, size_t end) const {
  const Entry* const all = entries_.data();
  const auto due = [tick](const Entry& entry) { return entry.tick <= tick; };
  return static_cast<size_t>(std::partition_point(all + head_, all + end, due) - all);
}

void TouchQueue::move_earlier(size_t place, int64_t tick) {
  Entry* const all = entries_.data();
  all[place].tick = tick;
  std::rotate(all + first_beyond(tick, place), all + place, all + place + 1);
}

void TouchQueue::drop_time(int64_t tick, int64_t ticks) {
  for (size_t place = first_beyond(tick, entries_.size()); place < entries_.size(); ++place) {
    if (entries_[place].live()) move_earlier(place, std::max(entries_[place].tick - ticks, tick));
  }
}

bool TouchQueue::bring_forward(int64_t limit, int64_t tick, const Touch* behind) {
  const auto chosen = [behind](const Entry& entry) {
    return entry.live() && (behind == nullptr || keep_their_order(entry.touch, *behind));
  };
  const Entry* const all = entries_.data();
  if (std::none_of(all + first_beyond(limit, entries_.size()), all + entries_.size(), chosen)) return false;
  // A finger's touches up to the limit come along, or they would be overtaken.
  for (size_t place = first_beyond(behind != nullptr ? tick : limit, entries_.size());
       place < entries_.size(); ++place) {
    if (chosen(entries_[place])) move_earlier(place, tick);
  }
  return true;
}

bool TouchQueue::gesture_uses(int id, int64_t after, int64_t until) const {
  for (size_t place = first_beyond(after, entries_.size());
       place < entries_.size() && entries_[place].tick <= until; ++place) {
    if (!entries_[place].live() && entries_[place].is_finger(id)) return true;
  }
  return false;
}

int64_t TouchQueue::count_of(Phase phase) const {
  const auto waiting = std::span(entries_).subspan(head_);
  return std::count_if(waiting.begin(), waiting.end(),
                       [phase](const Entry& entry) { return entry.touch.phase == phase; });
}

bool TouchQueue::has_finger(int id) const {
  const auto waiting = std::span(entries_).subspan(head_);
  return std::any_of(waiting.begin(), waiting.end(),
                     [id](const Entry& entry) { return entry.is_finger(id); });
}

std::set<int> TouchQueue::finger_ids() const {
  std::set<int> ids;
  for (const Entry& entry : std::span(entries_).subspan(head_)) {
    if (entry.touch.is_finger()) ids.insert(entry.touch.id);
  }
  return ids;
}

void TouchQueue::make_live() {
  for (Entry& entry : entries_) entry.source = TouchSource::kLive;
}

void TouchQueue::transfer(Archive& archive) {
  entries_.erase(entries_.begin(), entries_.begin() + static_cast<ptrdiff_t>(head_));
  head_ = 0;
  archive.length(entries_);
  int64_t earliest = 0;
  for (auto& [tick, touch, source] : entries_) {
    archive.number(tick, earliest, kMaxTick);
    earliest = tick;
    archive.number(touch.id, INT32_MIN, INT32_MAX);
    archive.number(touch.phase, 0, static_cast<int>(Phase::kSkip));
    const bool tool = touch.phase == Phase::kTool;
    const int farthest = touch.is_finger() ? kMaxPosition : kCanvasSpan;
    archive.number(touch.at.x, tool ? 0 : -farthest, tool ? static_cast<int>(kLastTool) : farthest);
    archive.number(touch.at.y, -farthest, farthest);
    archive.number(touch.pressure, 0, kFullPressure);
  }
}

}  // namespace sandsweep
