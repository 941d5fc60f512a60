#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include "sim/core/heap.hpp"
#include "sim/core/threads.hpp"
#include "sim/core/touch.hpp"
#include "sim/water/particles.hpp"
#include "sim/water/physics.hpp"
#include "sim/water/turnover.hpp"

namespace sandsweep::water {

struct Kernels;

// One tank of water. Its state is a function of the physics and of each tick's sweeps and tilt, whatever the
// number of threads or the width of the vectors.
class Simulation : public OnHeap {
 public:
  // Plain data, so that it can be saved.
  struct Checkpoint {
    int64_t tick = 0;
    HeapVector<int64_t> counters;
    HeapVector<float> values;
  };

  // What it has cost since it was made. None of this is state.
  struct Effort {
    int64_t substeps = 0;
    int64_t particle_steps = 0;
    int64_t searches = 0;
    size_t bytes = 0;
  };

  // Throws std::invalid_argument if `physics` has a refusal(). Without `kernels` it takes the fastest.
  explicit Simulation(const Physics& physics, const Threads& threads = {}, const Kernels* kernels = nullptr);
  Simulation(const Simulation&) = delete;
  Simulation& operator=(const Simulation&) = delete;
  ~Simulation();

  void restart();
  // `tilt` is the share of gravity that pulls along the canvas, out of kCanvasSpan.
  void step(std::span<const Sweep> sweeps, Point tilt);
  // Only at rest.
  void skip_to(int64_t tick);

  [[nodiscard]] int64_t tick() const;
  // Nothing will change until a finger touches it or the tilt changes.
  [[nodiscard]] bool at_rest() const;
  // No particle moves, though a nozzle may yet start.
  [[nodiscard]] bool asleep() const;
  [[nodiscard]] const Physics& physics() const;
  [[nodiscard]] Particles particles() const;
  // Of the last step. It lasts as long as the particles do.
  [[nodiscard]] Turnover turnover() const;
  [[nodiscard]] uint64_t hash() const;
  [[nodiscard]] Effort effort() const;

  [[nodiscard]] Checkpoint checkpoint() const;
  // Throws std::invalid_argument, and changes nothing, if it cannot have come from this physics.
  void restore(const Checkpoint& checkpoint);

 private:
  struct Tank;
  std::unique_ptr<Tank> tank_;
};

}  // namespace sandsweep::water
