#include "app/studio/timeline.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "presets/format/gesture.hpp"
#include "sim/core/resample.hpp"

namespace sandsweep {
namespace {

// More than this is a hitch or a seek, which a keyframe serves better.
constexpr int kMostTicksAFrame = 16;

// Water goes into slow motion rather than let a slow machine fall ever further behind.
constexpr int kMostWaterTicksAFrame = 4;

// Ends the strokes that `gesture` leaves open, and levels the tank.
void lift_fingers(const Gesture& gesture, Player& player) {
  std::set<int> down;
  for (const Touch& touch : gesture) {
    if (touch.phase == Phase::kDown) down.insert(touch.id);
    if (touch.ends_stroke()) down.erase(touch.id);
  }
  for (const int id : down) player.touch({.id = id, .phase = Phase::kCancel});
  if (player.hand().tilt() != Point()) player.touch(make_tilt(0, 0, 0));
}

// What the player applies at each tick, which is all that a keyframe's tick can be compared with.
Gesture as_recorded(const Gesture& gesture) {
  TouchQueue queue;
  for (const Touch& touch : resample(gesture)) queue.push(touch, 0);
  Gesture recording;
  Hand hand;
  for (int64_t tick = 0; queue.next_tick(); ++tick) {
    hand.begin_tick(tick);
    queue.deliver(tick, hand);
    hand.record(recording);
  }
  return recording;
}

}  // namespace

Timeline::Timeline(Preview& preview, std::function<void()> on_news)
    : preview_(preview), replayer_(std::move(on_news)) {}

int64_t Timeline::length() const {
  if (outline_.complete) return outline_.last_tick();
  const int64_t gesture_end = gesture().empty() ? 0 : tick_at(gesture().back().micros) + 1;
  return std::max({water() == nullptr ? known_length_ : water::last_tick(*water()), gesture_end,
                   outline_.last_tick(), playhead_});
}

void Timeline::request_replay(int64_t same_until, bool retune) {
  if (!document_) return;
  known_length_ = length();
  const int64_t wanted = at_end_ ? INT64_MAX : playhead_;
  replayer_.request({*document_, gesture(), same_until, wanted, retune && water() == nullptr});
  outline_.complete = false;
}

void Timeline::update(const Document& document, double now) {
  if (!document_ || !same_dig(document, *document_)) {
    const bool was_recording = recording_;
    release_player();
    at_end_ = at_end_ || was_recording;
    // After painting, what people want to brush is the new pile, not the old dig.
    const bool same_pile =
        document_ && document.size() == document_->size() && document.difference(*document_).empty();
    if (!same_pile) seek(0);
    // A tank that has just been opened starts by itself.
    if (!document_ && document.settings.water) playing_ = true;
    document_ = document;
    request_replay(0, same_pile);
  }
  document_ = document;
  preview_.show_look(document);

  if (recording_) record(now);
  if (!recording_) {
    Outline latest;
    replayer_.read(latest);
    // The earlier curve stands in until the new one is whole, so that it does not flicker under a slider.
    if (latest.complete || latest.last_tick() >= outline_.last_tick() || water() != nullptr)
      outline_ = latest;
    if (playing_) play(now);
    if (latest.complete) playhead_ = at_end_ ? length() : std::min(playhead_, length());
    if (water() != nullptr) {
      show_water();
    } else if (playhead_ == 0 || latest.complete || (!at_end_ && latest.last_tick() >= playhead_) ||
               in_step_) {
      show_playhead(false);
    } else if (const Keyframe outdated = replayer_.take_outdated()) {
      preview_.show(*document_);
      preview_.player().restore(*outdated);
    }
  }
  last_update_ = now;
}

void Timeline::show_playhead(bool at_any_cost) {
  const auto near = [this](int64_t tick) {
    return tick <= playhead_ && playhead_ - tick <= kMostTicksAFrame;
  };
  if (!in_step_ || !near(preview_.player().tick())) {
    const Keyframe keyframe = replayer_.keyframe_for(playhead_);
    if (!at_any_cost && !near(keyframe ? keyframe->tick() : 0) && !replayer_.has_reached(playhead_)) return;
    preview_.show(*document_);
    resume(preview_.player(), keyframe, gesture());
    replayer_.take_outdated();
    in_step_ = true;
  }
  if (preview_.player().tick() < playhead_) preview_.player().run_to(playhead_);
}

// Water is too costly to run far on this thread. Until the replay gets to the playhead, this shows how far
// it has got.
void Timeline::show_water() {
  const Keyframe keyframe = replayer_.keyframe_for(playhead_);
  const int64_t nearest = keyframe ? keyframe->tick() : 0;
  if (!in_step_ || preview_.player().tick() > playhead_ || preview_.player().tick() < nearest) {
    preview_.show(*document_);
    resume(preview_.player(), keyframe, gesture());
    in_step_ = true;
  }
  if (replayer_.has_reached(playhead_)) preview_.player().run_to(playhead_);
}

void Timeline::release_player() {
  stop_recording();
  in_step_ = false;
}

void Timeline::play(double now) {
  if (catching_up()) return;
  constexpr double kLongestFrame = 0.1;
  unplayed_ticks_ += std::clamp(now - last_update_, 0.0, kLongestFrame) * kTicksPerSecond * speed;
  const auto ticks = static_cast<int64_t>(unplayed_ticks_);
  unplayed_ticks_ -= static_cast<double>(ticks);
  if (playhead_ < length() || !outline_.complete) {
    const int64_t ready = water() == nullptr ? length() : std::max(outline_.last_tick(), playhead_);
    playhead_ = std::min(playhead_ + ticks, ready);
  } else if (looping) {
    playhead_ = 0;
  } else {
    seek(length());
  }
}

void Timeline::seek(int64_t tick) {
  stop_recording();
  playing_ = false;
  playhead_ = std::clamp<int64_t>(tick, 0, length());
  at_end_ = playhead_ > 0 && playhead_ == length();
}

void Timeline::toggle_playing() {
  const bool start = !playing_ && !recording_ && playable();
  seek(start && playhead_ >= length() ? 0 : playhead_);
  playing_ = start;
}

void Timeline::select_take(size_t index) {
  release_player();
  take_ = index;
  outline_ = {};
  playhead_ = known_length_ = 0;
  playing_ = at_end_ = false;
  request_replay(0);
}

void Timeline::add_take(const Gesture& gesture) {
  release_player();
  std::erase_if(takes_, [](const Gesture& take) { return take.empty(); });
  takes_.push_back(as_recorded(gesture));
  select_take(takes_.size() - 1);
}

void Timeline::new_take() { add_take({}); }

void Timeline::reset(const Gesture& gesture) {
  release_player();
  takes_.clear();
  document_.reset();
  add_take(gesture);
}

void Timeline::touch(double now, Phase phase, double x, double y, double pressure) {
  constexpr int kFinger = 0;
  if (!recording_ && phase == Phase::kDown && document_) start_recording(now);
  if (recording_) preview_.player().touch(make_touch(take_seconds(now), kFinger, phase, x, y, pressure));
}

void Timeline::tilt(double now, double x, double y) {
  if (!recording_ && water() != nullptr && (x != 0 || y != 0)) start_recording(now);
  if (recording_) preview_.player().touch(make_tilt(take_seconds(now), x, y));
}

void Timeline::change_tool(double now, DigTool tool) {
  if (!recording_ && document_) start_recording(now);
  if (recording_) preview_.player().touch(make_tool_change(take_seconds(now), tool));
}

void Timeline::skip(double now) {
  if (!recording_ && document_) start_recording(now);
  if (recording_) preview_.player().touch(make_skip(take_seconds(now)));
}

void Timeline::start_recording(double now) {
  if (water() == nullptr) {
    show_playhead(true);
  } else {
    // The finger goes into the water that is in sight.
    show_water();
    playhead_ = preview_.player().tick();
  }
  Player& player = preview_.player();
  player.drop_queued_touches();
  if (const size_t later = touches_from(gesture(), playhead_).size(); later > 0) {
    takes_.emplace_back(gesture().begin(), gesture().end() - static_cast<ptrdiff_t>(later));
    take_ = takes_.size() - 1;
  }
  lift_fingers(gesture(), player);
  player.record_into(&takes_[take_]);

  recording_ = true;
  playing_ = at_end_ = false;
  recorded_from_ = last_handled_ = known_length_ = playhead_;
  clock_origin_ = now - static_cast<double>(tick_start(playhead_)) / kMicrosPerSecond;
  outline_.complete = false;
}

void Timeline::record(double now) {
  Player& player = preview_.player();
  const int64_t due = tick_at(to_micros(take_seconds(now)));
  player.advance(due, water() == nullptr ? kMostTicksAFrame : kMostWaterTicksAFrame);
  if (water() != nullptr && due > player.tick())
    clock_origin_ += static_cast<double>(due - player.tick()) / kTicksPerSecond;
  outline_.progress.resize(static_cast<size_t>(playhead_) + 1);
  playhead_ = player.tick();
  outline_.progress.resize(static_cast<size_t>(playhead_) + 1, outline_value(player));
  outline_.events.assign(player.reveal().events().begin(), player.reveal().events().end());

  if (player.hand().touching() || player.has_queued_touches() || player.hand().tilt() != Point())
    last_handled_ = playhead_ + 1;
  if (recording_is_over()) {
    at_end_ = true;
    stop_recording();
  }
}

// The clock stops at rest, so a take has no dead time. It also stays short enough to save.
bool Timeline::recording_is_over() const {
  constexpr int kWaterAfterglow = 4 * kTicksPerSecond;
  if (playhead_ >= int64_t{kMaxGestureSeconds - 1} * kTicksPerSecond) return true;
  const Player& player = preview_.player();
  if (player.hand().touching() || player.has_queued_touches() || player.hand().tilt() != Point())
    return false;
  return player.at_rest() ||
         (water() != nullptr && player.finished() && playhead_ >= last_handled_ + kWaterAfterglow);
}

void Timeline::stop_recording() {
  if (!std::exchange(recording_, false)) return;
  Player& player = preview_.player();
  while (player.has_queued_touches()) player.run_to(player.tick() + 1);
  lift_fingers(gesture(), player);
  // Past its duration, water plays only as long as the gesture does.
  if (water() != nullptr && player.finished()) player.touch(make_tilt(0, 0, 0));
  if (player.has_queued_touches()) player.run_to(player.tick() + 1);
  player.record_into(nullptr);
  playhead_ = player.tick();
  request_replay(recorded_from_);
}

}  // namespace sandsweep
