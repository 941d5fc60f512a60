#pragma once

#include <optional>
#include <span>

#include "app/runtime/graphics.hpp"
#include "presets/format/preset.hpp"
#include "sim/core/touch_tracker.hpp"
#include "sim/sand/simulation.hpp"
#include "sim/water/simulation.hpp"

namespace sandsweep {

// With the touches from its tick onward, this rebuilds a dig on any backend.
struct Checkpoint {
  sand::Simulation::Checkpoint sand;
  std::optional<water::Simulation::Checkpoint> water;
  TouchTracker tracker;

  [[nodiscard]] int64_t tick() const { return water ? water->tick : sand.progress.tick; }
};

// Sand or water: a simulation and its display, as the player drives them. A call that may use GL needs the
// Graphics borrowed.
class Medium {
 public:
  virtual ~Medium() = default;

  // False if the next step must wait for the GPU. With `wait`, never false.
  virtual bool ready(bool /*wait*/) { return true; }
  virtual void step(const TouchTracker& tracker) = 0;
  // Only at rest. It may stop short, and is then no longer at rest.
  virtual void skip_to(int64_t tick) = 0;
  // Takes in what the GPU has measured.
  virtual void collect(bool /*wait*/) {}
  virtual void draw(const DrawOptions& options, uint64_t revision) = 0;

  virtual void restart() = 0;
  // These return true if they went back to tick 0.
  virtual bool set_settings(const Settings& settings) = 0;
  virtual bool set_masks(std::span<const Prize> /*prizes*/) { return false; }
  virtual void show_prizes(std::span<const Prize> prizes) = 0;
  // Makes its GL objects again, in a new context. If that throws, nothing has changed.
  virtual void move_to(Graphics& graphics, std::span<const Prize> prizes) = 0;

  [[nodiscard]] virtual int64_t tick() const = 0;
  [[nodiscard]] virtual bool at_rest() const = 0;
  [[nodiscard]] virtual bool up_to_date() const { return true; }
  [[nodiscard]] virtual Size size() const = 0;
  [[nodiscard]] virtual const Reveal& reveal() const = 0;

  virtual uint64_t hash() = 0;
  virtual void save(Checkpoint& checkpoint) = 0;
  virtual void restore(const Checkpoint& checkpoint) = 0;
  // Of what its checkpoints depend on, besides the settings.
  [[nodiscard]] virtual uint64_t fingerprint() const { return 0; }
  // Writes or reads its part of a checkpoint.
  virtual void transfer(Archive& archive, Checkpoint& checkpoint) const = 0;
};

}  // namespace sandsweep
