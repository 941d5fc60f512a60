#pragma once

#include <deque>

#include "sim/sand/solver.hpp"

namespace sandsweep::sand {

// The statement of the method: one texel at a time, over the whole canvas, with no thought for speed. The CPU
// and GPU solvers are tested against it. It is no part of the runtime.
class ReferenceSolver final : public Solver {
 public:
  explicit ReferenceSolver(Size canvas) : state_(canvas) {}

  void write(const Rect& rect, const ChangingPlanes& planes) override;
  void read(const Rect& rect, ChangingPlanes& planes) override;
  // It ignores the plan's tiles, and so also checks that they leave nothing out.
  void step(const Rules& rules, const TickPlan& plan) override;
  std::optional<Tally> collect(bool wait) override;

 private:
  void take_fixed(const Rect& /*rect*/, const FixedPlanes& planes) override { mask_ = planes.mask; }

  Grid<PlaneValues> state_;
  PackedMask mask_;
  std::deque<Tally> tallies_;
};

}  // namespace sandsweep::sand
