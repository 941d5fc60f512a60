#pragma once

#include <memory>
#include <optional>
#include <span>

#include "app/runtime/medium.hpp"
#include "app/runtime/touch_queue.hpp"
#include "sim/water/surface/mesher.hpp"

namespace sandsweep {

class SandMedium;
class WaterMedium;

// The GPU solver on a real GPU; the CPU solver under a software renderer, or without GL.
Backend best_backend(const gl::Api* api);

// Plays one preset. Games use it through sandsweep.h; the editor and the command line use it directly.
// With GL, its context must be current during every call.
class Player {
 public:
  using Checkpoint = sandsweep::Checkpoint;

  // Without `api` it cannot draw, and the backend must be the CPU. `api` must outlive the player.
  // Water always runs on the CPU, with up to `threads`. Sand needs only one.
  explicit Player(const Preset& preset, Backend backend = Backend::kCpu, const gl::Api* api = nullptr,
                  int threads = 1);
  ~Player();

  void touch(const Touch& touch) { queue_.push(touch, tick()); }
  void queue(std::span<const Touch> touches);
  void drop_queued_touches() { queue_.clear(); }
  // From now on, appends what each tick applied. Null stops it.
  void record_into(Gesture* recording) { recording_ = recording; }

  // Runs toward `target`, but at most `most_ticks` that have work, and never waits for the GPU.
  void advance(int64_t target, int most_ticks);
  // Runs all the way, and waits until progress and events are up to date.
  void run_to(int64_t target);
  // Likewise, until finished().
  void run_to_rest();
  void draw(const DrawOptions& options);

  // A change of look keeps the dig, and so do new prizes under water. Everything else here goes back to tick
  // 0 and drops queued touches. The kind cannot change.
  void restart();
  void set_settings(const Settings& settings);
  void set_prizes(std::span<const Prize> prizes);
  void set_thickness(const ThicknessMap& thickness, const Rect& changed);

  [[nodiscard]] int64_t tick() const { return medium_->tick(); }
  [[nodiscard]] bool at_rest() const { return medium_->at_rest(); }
  // No touch is queued, and the sand rests or the water's duration is over.
  [[nodiscard]] bool finished() const;
  [[nodiscard]] bool has_queued_touches() const { return queue_.next_tick().has_value(); }
  [[nodiscard]] const Hand& hand() const { return hand_; }
  [[nodiscard]] const Settings& settings() const { return settings_; }
  [[nodiscard]] const sand::Reveal& reveal() const { return medium_->reveal(); }
  [[nodiscard]] Size size() const { return medium_->size(); }
  [[nodiscard]] Backend backend() const { return backend_; }
  // Changes whenever the picture may have.
  [[nodiscard]] uint64_t revision() const { return revision_; }

  // These wait for the GPU.
  uint64_t hash();
  Checkpoint checkpoint();
  void restore(const Checkpoint& checkpoint);

  // Each of these is for one kind, and throws std::invalid_argument for the other. So does set_thickness().
  [[nodiscard]] const sand::Ledger& ledger() const;
  // Resting plus moving sand, in which sand::kUnitThickness is 1. It waits for the GPU.
  Grid<uint16_t> thickness();
  [[nodiscard]] water::Particles particles() const;
  const water::Mesh& mesh();

 private:
  class SolverScope;

  [[nodiscard]] SandMedium& as_sand() const;
  [[nodiscard]] WaterMedium& as_water() const;
  bool step_toward(int64_t target, bool wait);
  void forget_touches();

  const gl::Api* api_;
  Backend backend_;
  Settings settings_;
  std::unique_ptr<Medium> medium_;
  TouchQueue queue_;
  Hand hand_;
  Gesture* recording_ = nullptr;
  uint64_t revision_ = 0;
};

}  // namespace sandsweep
