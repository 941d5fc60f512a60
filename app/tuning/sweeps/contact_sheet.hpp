#pragma once

#include <atomic>

#include "app/authoring/jobs/job.hpp"
#include "app/runtime/player.hpp"
#include "app/tuning/sweeps/variants.hpp"

namespace sandsweep::tuning {

// How a take went under some settings.
struct Outcome {
  std::optional<Message> fault;  // Why it could not be played. Then the rest is empty.
  std::shared_ptr<const Player::Checkpoint> moment;
  // Of a bed, at the end of the take, or just before a skip or the time limit.
  double revealed = 0;
  Ending ending = Ending::kNone;
  int64_t ended_at = 0;
  // Of a liquid, at the moment.
  size_t particles = 0;
  double mean_speed = 0;
};

// Plays one take under a grid of settings, on threads of its own. Destroying it stops them.
class ContactSheet {
 public:
  struct Plan {
    Axis across;
    Axis down;
    Size cells;
    int64_t moment = 0;  // The tick to keep for a picture.

    bool operator==(const Plan&) const = default;
  };

  // `preset` and `take`, which has one sample a tick, must outlive it.
  ContactSheet(const Preset& preset, const Gesture& take, const Plan& plan);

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

  void play_cells(const JobControl& control);
  [[nodiscard]] Outcome play(const Settings& settings, const JobControl& control) const;

  const Preset& preset_;
  const Gesture& take_;
  Plan plan_;
  std::vector<Cell> cells_;
  std::atomic<size_t> next_ = 0;
  Job<> playing_;
};

}  // namespace sandsweep::tuning
