#include "app/tuning/timeline/keyframes.hpp"

#include <algorithm>
#include <bit>

#include "app/tuning/medium_tuning.hpp"

namespace sandsweep {

size_t Keyframes::bytes_of(size_t index) const {
  const MediumState* earlier = index == 0 ? nullptr : frames_[index - 1]->state.get();
  return sizeof(Checkpoint) + frames_[index]->state->bytes_beyond(earlier);
}

void Keyframes::recount() {
  bytes_ = 0;
  for (size_t i = 0; i < frames_.size(); ++i) bytes_ += bytes_of(i);
}

void Keyframes::start_over(const Settings& settings) {
  constexpr double kLongestSeekMs = 16;
  const double ticks = kLongestSeekMs / std::max(tuning::tuning_of(settings).tick_ms(settings), 1.0);
  spacing_ = std::bit_floor(static_cast<unsigned>(std::clamp<double>(ticks, 1, kFirstSpacing)));
}

void Keyframes::add(Keyframe keyframe) {
  frames_.push_back(std::move(keyframe));
  bytes_ += bytes_of(frames_.size() - 1);
  while (bytes_ > budget_bytes_ && frames_.size() > 2) {
    spacing_ *= 2;
    std::erase_if(frames_, [this](const Keyframe& frame) { return !wants(frame->tick()); });
    recount();
  }
}

void Keyframes::drop_after(int64_t tick) {
  std::erase_if(frames_, [tick](const Keyframe& frame) { return frame->tick() > tick; });
  if (frames_.empty()) spacing_ = kFirstSpacing;
  recount();
}

Keyframe Keyframes::at_or_before(int64_t tick) const {
  const auto after = std::partition_point(frames_.begin(), frames_.end(),
                                          [tick](const Keyframe& frame) { return frame->tick() <= tick; });
  return after == frames_.begin() ? nullptr : *(after - 1);
}

std::span<const Touch> touches_from(const Gesture& gesture, int64_t tick) {
  return {std::partition_point(gesture.begin(), gesture.end(),
                               [tick](const Touch& touch) { return tick_at(touch.micros) < tick; }),
          gesture.end()};
}

void resume(Player& player, const Keyframe& keyframe, const Gesture& gesture) {
  if (keyframe) {
    player.restore(*keyframe);
  } else {
    player.restart();
  }
  player.queue(touches_from(gesture, player.tick()));
}

}  // namespace sandsweep
