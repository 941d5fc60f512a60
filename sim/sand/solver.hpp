#pragma once

#include <memory>
#include <optional>

#include "sim/reveal/reveal.hpp"
#include "sim/sand/plane_source.hpp"
#include "sim/sand/tick_plan.hpp"

namespace sandsweep::sand {

// What one tick did.
struct Tally {
  int64_t tick = 0;
  MaskCounts uncovered;  // After it.
  int64_t moving = 0;
  // The CPU counts losses as they happen. The GPU weighs what is left instead, which takes fewer fetches.
  int64_t lost = 0;
  std::optional<int64_t> mass;
  int64_t spilled = 0;
  int64_t cpu_texels = 0;  // See Work.
};

// Brings the planes back from a solver without waiting for it.
class AsyncReader : public OnHeap {
 public:
  virtual ~AsyncReader() = default;

  // Of the planes as they are now. A copy that was on its way is dropped.
  virtual void start(const Rect& rect) = 0;
  // Fills that part of `canvas`. Without `wait`, false if it is still on its way.
  virtual bool finish(ChangingPlanes& canvas, bool wait) = 0;
};

// Holds the planes and carries out tick plans. Every solver gives the bits of ReferenceSolver.
class Solver : public PlaneSource, public OnHeap {
 public:
  // A solver keeps this many tallies. The caller collects the oldest before it steps past that.
  static constexpr int kMaxPendingTallies = 24;

  Solver() = default;
  Solver(const Solver&) = delete;
  Solver& operator=(const Solver&) = delete;
  ~Solver() override = default;

  // `planes` has the size of `rect`.
  virtual void write(const Rect& rect, const ChangingPlanes& planes) = 0;
  // Resting plus moving sand, without the floor, in rows `pitch` values apart. It waits as read() does.
  virtual void read_thickness(const Rect& rect, uint16_t* thickness, ptrdiff_t pitch);
  // `planes` cover the canvas, and tell it its model, so this comes first. It goes on reading their terrain.
  // Also call this when Rules::clear_below changes, so that `rect` is counted again.
  void write_fixed(const Rect& rect, const FixedPlanes& planes) {
    terrain_ = planes.terrain;
    take_fixed(rect, planes);
  }
  [[nodiscard]] bool excavates() const { return terrain_ && terrain_->excavated(); }

  virtual void step(const Rules& rules, const TickPlan& plan) = 0;
  // What that step may have changed. The CPU knows it more closely than the plan does.
  [[nodiscard]] virtual const TileMask& changed_by(const TickPlan& plan) const { return plan.changed; }
  // The same, leaving out where only timers ran, which no picture shows.
  [[nodiscard]] virtual const TileMask& shifted_by(const TickPlan& plan) const { return plan.changed; }
  // The oldest tally not yet collected. Without `wait`, nothing if it is still on its way.
  virtual std::optional<Tally> collect(bool wait) = 0;

  // From now on, tallies are sent for as soon as they can be, at some cost.
  virtual void hurry() {}
  // Nothing, if the solver's memory is the CPU's. It must not outlive the solver.
  virtual std::unique_ptr<AsyncReader> make_async_reader() { return nullptr; }

 protected:
  [[nodiscard]] const Terrain& terrain() const { return *terrain_; }

 private:
  virtual void take_fixed(const Rect& rect, const FixedPlanes& planes) = 0;

  std::shared_ptr<const Terrain> terrain_;
};

}  // namespace sandsweep::sand
