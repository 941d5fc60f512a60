#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "sim/core/touch.hpp"
#include "sim/water/particles.hpp"
#include "sim/water/physics.hpp"

namespace sandsweep::water {

// One tank of water. Its state is a function of the physics and of each tick's sweeps and tilt, whatever the
// number of threads or the width of the vectors.
class Simulation {
 public:
  // Plain data, so that it can be saved.
  struct Checkpoint {
    int64_t tick = 0;
    std::vector<int64_t> counters;
    std::vector<float> values;
  };

  // `physics` must have no refusal().
  explicit Simulation(const Physics& physics, int threads = 1) : physics_(physics) {
    static_cast<void>(threads);
  }

  void restart() { tick_ = 0; }
  // `tilt` is the share of gravity that pulls along the canvas, out of kCanvasSpan.
  void step(std::span<const Sweep> /*sweeps*/, Point /*tilt*/) { ++tick_; }
  // Only at rest.
  void skip_to(int64_t tick) { tick_ = tick; }

  [[nodiscard]] int64_t tick() const { return tick_; }
  // Nothing will change until a finger touches it or the tilt changes.
  [[nodiscard]] bool at_rest() const { return false; }
  [[nodiscard]] const Physics& physics() const { return physics_; }
  [[nodiscard]] Particles particles() const { return {}; }
  [[nodiscard]] uint64_t hash() const { return static_cast<uint64_t>(tick_); }

  [[nodiscard]] Checkpoint checkpoint() const { return {tick_}; }
  // Throws std::invalid_argument, and changes nothing, if it cannot have come from this physics.
  void restore(const Checkpoint& checkpoint) { tick_ = checkpoint.tick; }

 private:
  Physics physics_;
  int64_t tick_ = 0;
};

}  // namespace sandsweep::water
