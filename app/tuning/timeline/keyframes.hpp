#pragma once

#include <memory>
#include <vector>

#include "app/runtime/player.hpp"

namespace sandsweep {

using Keyframe = std::shared_ptr<const Player::Checkpoint>;

// Checkpoints along one take. When they outgrow their budget, their spacing doubles.
class Keyframes {
 public:
  explicit Keyframes(size_t budget_bytes = size_t{200} << 20) : budget_bytes_(budget_bytes) {}

  [[nodiscard]] bool wants(int64_t tick) const { return tick % spacing_ == 0; }
  // Only while it is empty. Costly ticks want keyframes close together.
  void start_over(const Settings& settings);
  // Its tick must be later than any so far.
  void add(Keyframe keyframe);
  void drop_after(int64_t tick);
  // The newest at or before `tick`, or null.
  [[nodiscard]] Keyframe at_or_before(int64_t tick) const;

  [[nodiscard]] int64_t spacing() const { return spacing_; }
  [[nodiscard]] size_t bytes() const { return bytes_; }

 private:
  static constexpr int64_t kFirstSpacing = 8;

  [[nodiscard]] size_t bytes_of(size_t index) const;
  void recount();

  std::vector<Keyframe> frames_;
  int64_t spacing_ = kFirstSpacing;
  size_t bytes_ = 0;
  size_t budget_bytes_;
};

// Puts `player` at the keyframe, or at tick 0 if that is null, with the rest of `gesture` queued.
void resume(Player& player, const Keyframe& keyframe, const Gesture& gesture);
// The touches from `tick` on.
std::span<const Touch> touches_from(const Gesture& gesture, int64_t tick);

}  // namespace sandsweep
