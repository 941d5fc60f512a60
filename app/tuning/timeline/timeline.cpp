#include "app/tuning/timeline/timeline.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "app/tuning/timeline/run_on.hpp"
#include "presets/format/gesture.hpp"
#include "sim/core/resample.hpp"

namespace sandsweep {
namespace {

// More than this is a hitch or a seek, which a keyframe serves better.
constexpr int kMostTicksAFrame = 16;

// What the player applies at each tick, which is all that a keyframe's tick can be compared with.
Gesture as_recorded(const Gesture& gesture) {
  TouchQueue queue;
  for (const Touch& touch : resample(gesture)) queue.push(touch, 0);
  Gesture recording;
  TouchTracker tracker;
  for (int64_t tick = 0; queue.next_tick(); ++tick) {
    tracker.begin_tick(tick);
    queue.deliver(tick, tracker);
    tracker.record(recording);
  }
  return recording;
}

// Two ways of showing one dig may still differ in its cues, or in how long it runs on.
bool same_summary(const Document& before, const Document& after) {
  const Settings& a = before.settings;
  const Settings& b = after.settings;
  return before.banner == after.banner && a.payoff.haptics == b.payoff.haptics &&
         shows_anything(a.payoff) == shows_anything(b.payoff) && tuning::tuning_of(a).sounds_alike(a, b);
}

}  // namespace

Timeline::Timeline(Preview& preview, std::function<void()> on_news)
    : preview_(preview), replayer_(std::move(on_news)) {}

int64_t Timeline::length() const {
  if (summary_.complete) return summary_.last_tick();
  const int64_t gesture_end = gesture().empty() ? 0 : tick_at(gesture().back().micros) + 1;
  return std::max(
      {duration() > 0 ? duration() : known_length_, gesture_end, summary_.last_tick(), playhead_});
}

void Timeline::request_replay(int64_t same_until, bool retune) {
  if (!document_) return;
  known_length_ = length();
  const int64_t wanted = at_end_ ? INT64_MAX : playhead_;
  replayer_.request({*document_, gesture(), same_until, wanted, retune && !follows_replay()});
  summary_.complete = false;
}

void Timeline::update(const Document& document, double now) {
  follow_document(document);
  if (recording()) record(now);
  if (!recording()) follow_replay(now);
  last_update_ = now;
}

void Timeline::follow_document(const Document& document) {
  if (!document_ || !same_dig(document, *document_)) {
    at_end_ = at_end_ || recording();
    release_player();
    // After painting, what people want to brush is the new pile, not the old dig.
    const bool same_pile =
        document_ && document.size() == document_->size() && document.difference(*document_).empty();
    if (!same_pile) seek(0);
    // What plays by itself starts as soon as it is opened. A dig waits for a finger.
    if (!document_ && !document.has_pile()) playing_ = true;
    document_ = document;
    request_replay(0, same_pile);
  } else if (!same_summary(*document_, document)) {
    stop_recording();
    document_ = document;
    request_replay(0, true);
  }
  document_ = document;
  preview_.show_look(document);
}

void Timeline::follow_replay(double now) {
  TakeSummary latest;
  replayer_.read(latest);
  // The earlier curve stands in until the new one is whole, so that it does not flicker under a slider.
  if (latest.complete || latest.last_tick() >= summary_.last_tick() || follows_replay()) summary_ = latest;
  if (playing_) play(now);
  if (latest.complete) playhead_ = at_end_ ? length() : std::min(playhead_, length());
  if (follows_replay()) {
    show_replayed();
  } else if (playhead_ == 0 || latest.complete || (!at_end_ && latest.last_tick() >= playhead_) || in_step_) {
    show_playhead(false);
  } else if (const Keyframe outdated = replayer_.take_outdated()) {
    preview_.show(*document_);
    preview_.player().restore(*outdated);
  }
}

void Timeline::resume_at(const Keyframe& keyframe) {
  preview_.show(*document_);
  resume(preview_.player(), keyframe, gesture());
  in_step_ = true;
}

void Timeline::show_playhead(bool at_any_cost) {
  const auto near = [this](int64_t tick) {
    return tick <= playhead_ && playhead_ - tick <= kMostTicksAFrame;
  };
  if (!in_step_ || !near(preview_.player().tick())) {
    const Keyframe keyframe = replayer_.keyframe_for(playhead_);
    if (!at_any_cost && !near(keyframe ? keyframe->tick() : 0) && !replayer_.has_reached(playhead_)) return;
    resume_at(keyframe);
    replayer_.take_outdated();
  }
  if (preview_.player().tick() < playhead_) preview_.player().run_to(playhead_);
}

// Until the replay gets to the playhead, this shows how far it has got.
void Timeline::show_replayed() {
  const Keyframe keyframe = replayer_.keyframe_for(playhead_);
  const int64_t nearest = keyframe ? keyframe->tick() : 0;
  if (!in_step_ || preview_.player().tick() > playhead_ || preview_.player().tick() < nearest)
    resume_at(keyframe);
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
  if (playhead_ < length() || !summary_.complete) {
    const int64_t ready = follows_replay() ? std::max(summary_.last_tick(), playhead_) : length();
    const int64_t from = std::exchange(playhead_, std::min(playhead_ + ticks, ready));
    std::ranges::copy_if(summary_.sound.cues, std::back_inserter(due_cues_),
                         [&](const Cue& cue) { return cue.tick > from && cue.tick <= playhead_; });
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
  const bool start = !playing_ && !recording() && playable();
  seek(start && playhead_ >= length() ? 0 : playhead_);
  playing_ = start;
}

void Timeline::play(const Gesture& gesture) {
  const auto known = std::ranges::find(takes_, gesture);
  known == takes_.end() ? add_take(gesture) : select_take(static_cast<size_t>(known - takes_.begin()));
  toggle_playing();
}

void Timeline::select_take(size_t index) {
  release_player();
  take_ = index;
  summary_ = {};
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

void Timeline::replace_take(const Gesture& gesture) {
  release_player();
  takes_[take_].clear();
  add_take(gesture);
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
  // Many screens and some pens report 0 throughout.
  stroke_has_pressure_ = pressure > 0 || (stroke_has_pressure_ && phase != Phase::kDown);
  add_touch(make_touch(0, kFinger, phase, x, y, stroke_has_pressure_ ? pressure : 1), now,
            phase == Phase::kDown);
}

void Timeline::tilt(double now, double x, double y) {
  add_touch(make_tilt(0, x, y), now,
            document_ && kind_of(document_->settings).feels_tilt && (x != 0 || y != 0));
}

void Timeline::change_tool(double now, DigTool tool) { add_touch(make_tool_change(0, tool), now, true); }

void Timeline::skip(double now) { add_touch(make_skip(0), now, true); }

void Timeline::add_touch(const Touch& touch, double now, bool starts) {
  if (starts && !recorder_ && document_) start_recording(now);
  if (recorder_) recorder_->add(touch, now);
}

void Timeline::start_recording(double now) {
  // The finger goes into what is in sight, which may be short of the playhead.
  follows_replay() ? show_replayed() : show_playhead(true);
  known_length_ = playhead_ = preview_.player().tick();
  if (const size_t later = touches_from(gesture(), playhead_).size(); later > 0) {
    takes_.emplace_back(gesture().begin(), gesture().end() - static_cast<ptrdiff_t>(later));
    take_ = takes_.size() - 1;
  }
  // What the player has been through until now is not news.
  CueTrack::poll(preview_.player());
  preview_.player().loop_cue();
  summary_.sound.drop_after(playhead_);
  recorder_.emplace(preview_.player(), takes_[take_], now);
  playing_ = at_end_ = false;
  summary_.complete = false;
}

void Timeline::record(double now) {
  recorder_->advance(now);
  Player& player = preview_.player();
  summary_.progress.resize(static_cast<size_t>(playhead_) + 1);
  playhead_ = player.tick();
  summary_.progress.resize(static_cast<size_t>(playhead_) + 1,
                           tuning::tuning_of(player.settings()).curve_value(player));
  summary_.events.assign(player.reveal().events().begin(), player.reveal().events().end());
  const std::vector<Cue> fresh = CueTrack::poll(player);
  summary_.sound.extend(playhead_, player.loop_cue(), fresh);
  due_cues_.insert(due_cues_.end(), fresh.begin(), fresh.end());
  if (!recorder_->over()) return;
  at_end_ = true;
  stop_recording();
}

void Timeline::stop_recording() {
  if (!recorder_) return;
  recorder_->finish();
  playhead_ = preview_.player().tick();
  request_replay(recorder_->first_tick());
  recorder_.reset();
}

}  // namespace sandsweep
