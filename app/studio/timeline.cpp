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

// Ends the strokes that `gesture` leaves open.
void lift_fingers(const Gesture& gesture, Player& player) {
  std::set<int> down;
  for (const Touch& touch : gesture) {
    if (touch.phase == Phase::kDown) down.insert(touch.id);
    if (touch.ends_stroke()) down.erase(touch.id);
  }
  for (const int id : down) player.touch({.id = id, .phase = Phase::kCancel});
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
  return std::max({known_length_, gesture_end, outline_.last_tick(), playhead_});
}

void Timeline::request_replay(int64_t same_until, bool retune) {
  if (!document_) return;
  known_length_ = length();
  replayer_.request({*document_, gesture(), same_until, at_end_ ? INT64_MAX : playhead_, retune});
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
    document_ = document;
    request_replay(0, same_pile);
  }
  document_->settings.look = document.settings.look;
  preview_.show_look(document.settings.look);

  if (recording_) record(now);
  if (!recording_) {
    Outline latest;
    replayer_.read(latest);
    // The earlier curve stands in until the new one is whole, so that it does not flicker under a slider.
    if (latest.complete || latest.last_tick() >= outline_.last_tick()) outline_ = latest;
    if (playing_) play(now);
    if (latest.complete) playhead_ = at_end_ ? length() : std::min(playhead_, length());
    if (playhead_ == 0 || latest.complete || (!at_end_ && latest.last_tick() >= playhead_) || in_step_) {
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
    playhead_ = std::min(playhead_ + ticks, length());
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
  const bool start = !playing_ && !recording_ && !gesture().empty();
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

void Timeline::start_recording(double now) {
  show_playhead(true);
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
  recorded_from_ = known_length_ = playhead_;
  clock_origin_ = now - static_cast<double>(tick_start(playhead_)) / kMicrosPerSecond;
  outline_.complete = false;
}

void Timeline::record(double now) {
  Player& player = preview_.player();
  player.advance(tick_at(to_micros(take_seconds(now))), kMostTicksAFrame);
  outline_.progress.resize(static_cast<size_t>(playhead_) + 1);
  playhead_ = player.tick();
  outline_.progress.resize(static_cast<size_t>(playhead_) + 1,
                           static_cast<float>(player.reveal().progress()));
  outline_.events.assign(player.reveal().events().begin(), player.reveal().events().end());

  // The clock stops while the sand rests, so a take has no dead time. It also stays short enough to save.
  const bool over = !player.hand().touching() && !player.has_queued_touches() && player.at_rest();
  if (over || playhead_ >= int64_t{kMaxGestureSeconds - 1} * kTicksPerSecond) {
    at_end_ = true;
    stop_recording();
  }
}

void Timeline::stop_recording() {
  if (!std::exchange(recording_, false)) return;
  Player& player = preview_.player();
  while (player.has_queued_touches()) player.run_to(player.tick() + 1);
  lift_fingers(gesture(), player);
  if (player.has_queued_touches()) player.run_to(player.tick() + 1);
  player.record_into(nullptr);
  playhead_ = player.tick();
  request_replay(recorded_from_);
}

}  // namespace sandsweep
