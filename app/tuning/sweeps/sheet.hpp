#pragma once

#include <atomic>
#include <future>

#include "app/runtime/player.hpp"
#include "app/tuning/sweeps/variants.hpp"

namespace sandsweep::tuning {

// How a take went under some settings.
struct Outcome {
  std::string fault;  // Why it could not be played. Then the rest is empty.
  std::shared_ptr<const Player::Checkpoint> moment;
  // Of sand, at the end of the take.
  double revealed = 0;
  std::optional<int64_t> complete_at;
  // Of water, at the moment.
  size_t particles = 0;
  double mean_speed = 0;
};

double mean_speed(const water::Particles& particles);

// Plays one take under a grid of settings, on threads of its own. Destroying it stops them.
class Sheet {
 public:
  struct Plan {
    Axis across;
    Axis down;
    Size cells;
    int64_t moment = 0;  // The tick to keep for a picture.

    bool operator==(const Plan&) const = default;
  };

  // `preset` and `take`, which has one sample a tick, must outlive it.
  Sheet(const Preset& preset, const Gesture& take, const Plan& plan);
  ~Sheet() { stopping_ = true; }

  [[nodiscard]] const Plan& plan() const { return plan_; }
  // Cells run row by row.
  [[nodiscard]] size_t size() const { return cells_.size(); }
  [[nodiscard]] const Settings& settings(size_t cell) const { return cells_[cell].settings; }
  // Null until it has been played.
  [[nodiscard]] const Outcome* outcome(size_t cell) const;

 private:
  struct Cell {
    Settings settings;
    size_t played_as = 0;  // The first cell that differs from this in nothing but its look.
    Outcome outcome;
    std::atomic<bool> done = false;
  };

  void work();
  [[nodiscard]] Outcome play(const Settings& settings) const;

  const Preset& preset_;
  const Gesture& take_;
  Plan plan_;
  std::vector<Cell> cells_;
  std::atomic<size_t> next_ = 0;
  std::atomic<bool> stopping_ = false;
  std::vector<std::future<void>> workers_;  // Last, so that they are waited for first.
};

}  // namespace sandsweep::tuning
