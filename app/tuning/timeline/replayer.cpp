#include "app/tuning/timeline/replayer.hpp"

#include <algorithm>
#include <utility>

#include "app/tuning/timeline/run_on.hpp"

namespace sandsweep {

void Replayer::request(Request request) {
  const std::lock_guard lock(mutex_);
  if (!request.retune) {
    outdated_ = nullptr;
    ++subject_;
  }
  keyframes_.drop_after(request.same_until == 0 ? -1 : request.same_until);
  const Keyframe kept = keyframes_.at_or_before(request.same_until);
  if (!kept) keyframes_.start_over(request.document.settings);
  summary_.progress.resize(kept ? static_cast<size_t>(kept->tick()) + 1 : 0);
  std::erase_if(summary_.events, [this](const Event& event) { return event.tick > summary_.last_tick(); });
  summary_.sound.drop_after(summary_.last_tick());
  summary_.complete = false;
  next_ = std::move(request);
  if (std::exchange(working_, true)) return;
  job_.start([this](JobControl& control) {
    serve_requests(control);
    return Finished();
  });
}

void Replayer::read(TakeSummary& summary) {
  job_.take();
  const std::lock_guard lock(mutex_);
  summary = summary_;
}

bool Replayer::has_reached(int64_t tick) const {
  const std::lock_guard lock(mutex_);
  return summary_.complete || summary_.last_tick() >= tick;
}

Keyframe Replayer::keyframe_for(int64_t tick) const {
  const std::lock_guard lock(mutex_);
  return keyframes_.at_or_before(tick);
}

Keyframe Replayer::take_outdated() {
  const std::lock_guard lock(mutex_);
  return std::exchange(outdated_, nullptr);
}

void Replayer::serve_requests(const JobControl& control) {
  std::unique_lock lock(mutex_);
  while (next_ && !control.cancelled) {
    const Request request = *std::exchange(next_, std::nullopt);
    const Keyframe start = keyframes_.at_or_before(INT64_MAX);
    const int subject = subject_;

    lock.unlock();
    if (!preview_) preview_.emplace(request.document, Backend::kCpu, nullptr);
    preview_->show(request.document);
    resume(preview_->player(), start, request.gesture);
    lock.lock();

    replay(request, subject, control, lock);
    on_news_();
  }
  working_ = false;
}

void Replayer::replay(const Request& request, int subject, const JobControl& control,
                      std::unique_lock<std::mutex>& lock) {
  // Finishing a replaced request only pays if that takes a moment.
  constexpr int64_t kMostOutdatedTicks = 600;
  const int64_t gesture_end = request.gesture.empty() ? 0 : tick_at(request.gesture.back().micros);
  Player& player = preview_->player();
  while (!control.cancelled) {
    const int64_t tick = player.tick();
    const bool over = player.finished() && !runs_on(player);
    const LoopCue loop = player.loop_cue();
    const std::vector<Cue> cues = CueTrack::poll(player);
    const bool wanted = tick == request.wanted_tick || (over && tick < request.wanted_tick);
    if (next_ && (subject != subject_ || tick > request.wanted_tick ||
                  std::min(request.wanted_tick, gesture_end) - tick > kMostOutdatedTicks))
      return;

    Keyframe keyframe;
    if (wanted || (!next_ && keyframes_.wants(tick))) {
      lock.unlock();
      keyframe = std::make_shared<const Player::Checkpoint>(player.checkpoint());
      lock.lock();
    }
    if (wanted && subject == subject_) outdated_ = keyframe;
    if (!next_) {
      if (tick > summary_.last_tick()) {
        summary_.progress.push_back(tuning::tuning_of(player.settings()).curve_value(player));
        summary_.events.assign(player.reveal().events().begin(), player.reveal().events().end());
        summary_.sound.extend(tick, loop, cues);
        if (keyframe) keyframes_.add(keyframe);
      }
      summary_.complete = over;
    }
    if (wanted) on_news_();
    if (over) return;

    lock.unlock();
    player.run_to(tick + 1);
    lock.lock();
  }
}

}  // namespace sandsweep
