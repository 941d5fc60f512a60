#pragma once

#include <memory>
#include <optional>
#include <span>

#include "app/runtime/touch_queue.hpp"
#include "presets/format/preset.hpp"
#include "render/sand/draw_options.hpp"
#include "sim/sand/simulation.hpp"

namespace sandsweep {

namespace gl {
struct Api;
}

enum class Backend : uint8_t { kCpu, kGpu };

// The GPU solver on a real GPU; the CPU solver under a software renderer, or without GL.
Backend best_backend(const gl::Api* api);

// Plays one preset. Games use it through sandsweep.h; the editor and the command line use it directly.
// With GL, its context must be current during every call.
class Player {
 public:
  // With the touches from its tick onward, this rebuilds a dig on any backend.
  struct Checkpoint {
    sand::Simulation::Checkpoint sand;
    Hand hand;

    [[nodiscard]] int64_t tick() const { return sand.progress.tick; }
  };

  // Without `api` it cannot draw, and the backend must be the CPU. `api` must outlive the player.
  explicit Player(const Preset& preset, Backend backend = Backend::kCpu, const gl::Api* api = nullptr);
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
  // Likewise, until no touch is queued and the sand rests.
  void run_to_rest();
  void draw(const sand::DrawOptions& options);

  // A change of look keeps the dig. Everything else here goes back to tick 0 and drops queued touches.
  void restart();
  void set_settings(const Settings& settings);
  void set_prizes(std::span<const sand::Prize> prizes);
  void set_thickness(const ThicknessMap& thickness, const Rect& changed);

  [[nodiscard]] int64_t tick() const { return simulation_->tick(); }
  [[nodiscard]] bool at_rest() const { return simulation_->at_rest(); }
  [[nodiscard]] bool has_queued_touches() const { return queue_.next_tick().has_value(); }
  [[nodiscard]] const Hand& hand() const { return hand_; }
  [[nodiscard]] const sand::Reveal& reveal() const { return simulation_->reveal(); }
  [[nodiscard]] const sand::Ledger& ledger() const { return simulation_->ledger(); }
  [[nodiscard]] Size size() const { return simulation_->rules().canvas; }
  [[nodiscard]] Backend backend() const { return backend_; }
  // Changes whenever the picture may have.
  [[nodiscard]] uint64_t revision() const { return revision_; }

  // These wait for the GPU.
  uint64_t hash();
  // Resting plus moving sand, in which sand::kUnitThickness is 1.
  Grid<uint16_t> thickness();
  Checkpoint checkpoint();
  void restore(const Checkpoint& checkpoint);

 private:
  class Display;
  class SolverScope;

  bool step_toward(int64_t target, bool wait);
  void forget_touches();

  const gl::Api* api_;
  Backend backend_;
  Settings settings_;
  std::unique_ptr<sand::Simulation> simulation_;
  std::unique_ptr<Display> display_;
  TouchQueue queue_;
  Hand hand_;
  Gesture* recording_ = nullptr;
  uint64_t revision_ = 0;
};

}  // namespace sandsweep
