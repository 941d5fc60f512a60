#include "app/tuning/timeline/replayer.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace sandsweep {

float outline_value(const Player& player) {
  if (!player.settings().water) return static_cast<float>(player.reveal().progress());
  const water::Particles all = player.particles();
  double squares = 0;
  for (size_t i = 0; i < all.size(); ++i)
    squares += all.vx[i] * all.vx[i] + all.vy[i] * all.vy[i] + all.vz[i] * all.vz[i];
  constexpr double kHalfwaySpeed = 0.4;
  const double speed = std::sqrt(squares / static_cast<double>(std::max<size_t>(all.size(), 1)));
  return static_cast<float>(speed / (speed + kHalfwaySpeed));
}

Replayer::Replayer(std::function<void()> on_news)
    : on_news_(std::move(on_news)), thread_([this] { work(); }) {}

Replayer::~Replayer() {
  {
    const std::lock_guard lock(mutex_);
    stopping_ = true;
  }
  changed_.notify_all();
  thread_.join();
}

void Replayer::request(Request request) {
  const std::lock_guard lock(mutex_);
  if (!request.retune) {
    outdated_ = nullptr;
    ++subject_;
  }
  keyframes_.drop_after(request.same_until == 0 ? -1 : request.same_until);
  const Keyframe kept = keyframes_.at_or_before(request.same_until);
  if (!kept) keyframes_.start_over(request.document.settings);
  outline_.progress.resize(kept ? static_cast<size_t>(kept->tick()) + 1 : 0);
  std::erase_if(outline_.events, [this](const Event& event) { return event.tick > outline_.last_tick(); });
  outline_.complete = false;
  next_ = std::move(request);
  changed_.notify_all();
}

void Replayer::read(Outline& outline) const {
  const std::lock_guard lock(mutex_);
  outline = outline_;
}

bool Replayer::has_reached(int64_t tick) const {
  const std::lock_guard lock(mutex_);
  return outline_.complete || outline_.last_tick() >= tick;
}

Keyframe Replayer::keyframe_for(int64_t tick) const {
  const std::lock_guard lock(mutex_);
  return keyframes_.at_or_before(tick);
}

Keyframe Replayer::take_outdated() {
  const std::lock_guard lock(mutex_);
  return std::exchange(outdated_, nullptr);
}

void Replayer::wait_until_done() {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [this] { return !next_ && !working_; });
}

void Replayer::work() {
  std::optional<Preview> preview;
  std::unique_lock lock(mutex_);
  for (;;) {
    changed_.wait(lock, [this] { return next_ || stopping_; });
    if (stopping_) return;
    const Request request = *std::exchange(next_, std::nullopt);
    const Keyframe start = keyframes_.at_or_before(INT64_MAX);
    const int subject = subject_;
    working_ = true;

    lock.unlock();
    if (!preview) preview.emplace(request.document, Backend::kCpu, nullptr);
    preview->show(request.document);
    resume(preview->player(), start, request.gesture);
    lock.lock();

    replay(request, subject, preview->player(), lock);
    working_ = false;
    changed_.notify_all();
    on_news_();
  }
}

void Replayer::replay(const Request& request, int subject, Player& player,
                      std::unique_lock<std::mutex>& lock) {
  // Finishing a replaced request only pays if that takes a moment.
  constexpr int64_t kMostOutdatedTicks = 600;
  const int64_t gesture_end = request.gesture.empty() ? 0 : tick_at(request.gesture.back().micros);
  while (!stopping_) {
    const int64_t tick = player.tick();
    const bool over = player.finished();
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
      if (tick > outline_.last_tick()) {
        outline_.progress.push_back(outline_value(player));
        outline_.events.assign(player.reveal().events().begin(), player.reveal().events().end());
        if (keyframe) keyframes_.add(keyframe);
      }
      outline_.complete = over;
    }
    if (wanted) on_news_();
    if (over) return;

    lock.unlock();
    player.run_to(tick + 1);
    lock.lock();
  }
}

}  // namespace sandsweep
