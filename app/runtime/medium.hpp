#pragma once

#include <memory>
#include <optional>
#include <span>

#include "app/runtime/cues/cue.hpp"
#include "app/runtime/graphics.hpp"
#include "app/runtime/layers.hpp"
#include "presets/format/preset.hpp"
#include "render/draw_options.hpp"
#include "sim/core/touch_tracker.hpp"
#include "sim/reveal/reveal.hpp"

namespace sandsweep {

// What a finger on the picture touches: the level of the medium's top, or whatever shows there.
enum class Aim : uint8_t { kLevel, kSeen };

// A medium's whole state at one tick. Only the medium that made it looks inside.
class MediumState {
 public:
  virtual ~MediumState() = default;

  [[nodiscard]] virtual int64_t tick() const = 0;
  [[nodiscard]] virtual const Reveal& reveal() const = 0;
  // The memory that it adds to an earlier state of the same dig, or to nothing.
  [[nodiscard]] virtual size_t bytes_beyond(const MediumState* earlier) const = 0;
};

// With the touches from its tick onward, this rebuilds a dig on any backend.
struct Checkpoint {
  std::shared_ptr<const MediumState> state;
  TouchTracker tracker;

  [[nodiscard]] int64_t tick() const { return state->tick(); }
};

// For sound and haptics. sandsweep.h gives the units.
struct Signals {
  double sand_moved = 0;
  double brush_speed = 0;
  double water_speed = 0;
};

// Sand or water: a simulation and its display, as the player drives them. A call that may use GL needs the
// Graphics borrowed.
class Medium : public OnHeap {
 public:
  virtual ~Medium() = default;

  // False if the next step must wait for the GPU. With `wait`, never false.
  virtual bool ready(bool /*wait*/) { return true; }
  virtual void step(const TouchTracker& tracker) = 0;
  // Only at rest. It may stop short, and is then no longer at rest.
  virtual void skip_to(int64_t tick) = 0;
  // Takes in what the GPU has measured.
  virtual void collect(bool /*wait*/) {}
  // As a display's.
  virtual bool prepare(const DrawOptions& options, Size viewport) = 0;
  virtual void draw(const DrawOptions& options, uint64_t revision) = 0;
  // Whether the last picture would differ at a later tick, even if nothing is simulated.
  [[nodiscard]] virtual bool moves_with_time() const { return false; }

  virtual void restart() = 0;
  // Restarts, and from then on keeps what move_to() needs.
  virtual void restart_recoverably() {
    if (tick() > 0) restart();
  }
  [[nodiscard]] virtual bool settings_use_gl() const { return true; }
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
  // What the player holds until the first change of tool.
  [[nodiscard]] virtual DigTool first_tool() const { return DigTool::kSoftBrush; }
  // Fills in its own.
  virtual void measure(Signals& signals) = 0;
  // What a sweep of the next step meets, if anything. It never waits for the GPU.
  virtual std::optional<Footing> footing(const Sweep& sweep, DigTool tool) = 0;
  // The sweeps so far were another dig's.
  virtual void forget_footings() {}
  // From 0 to 1: how loud it is with no tool in it.
  [[nodiscard]] virtual float own_loudness() const = 0;
  // The touch under a point of the picture, whose width over its height is `aspect`.
  [[nodiscard]] virtual ImagePoint touch_at(ImagePoint point, double /*aspect*/, Aim /*aim*/) const {
    return point;
  }

  // Null if its kind has none.
  virtual Bed* bed() { return nullptr; }
  virtual Liquid* liquid() { return nullptr; }

  virtual uint64_t hash() = 0;
  virtual std::shared_ptr<const MediumState> save() = 0;
  virtual void restore(const MediumState& state) = 0;
  // Frees what it keeps so that the next state can share memory with the last.
  virtual void forget_saved() {}
  // Of what its states depend on, besides the settings.
  [[nodiscard]] virtual uint64_t fingerprint() const { return 0; }
  virtual void write(const MediumState& state, Archive& archive) const = 0;
  [[nodiscard]] virtual std::shared_ptr<const MediumState> read(Archive& archive) const = 0;
};

}  // namespace sandsweep
