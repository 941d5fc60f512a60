#pragma once

#include <optional>
#include <span>

#include "sim/core/grid.hpp"
#include "sim/sand/cell.hpp"
#include "sim/sand/tick_plan.hpp"

namespace sandsweep::sand {

// Non-zero where there is something to reveal.
using RevealMask = Grid<uint8_t>;

// What one tick did.
struct Tally {
  int64_t tick = 0;
  int64_t uncovered = 0;  // Texels of the mask that are clear after it.
  // The CPU counts losses as they happen. The GPU weighs what is left instead, which takes fewer fetches.
  int64_t lost = 0;
  std::optional<int64_t> mass;
  int64_t spilled = 0;
};

// Holds the cells and carries out tick plans. The CPU and GPU solvers give the same bits.
class Solver {
 public:
  // A solver keeps this many tallies. The caller collects the oldest before it steps past that.
  static constexpr int kMaxPendingTallies = 32;

  Solver() = default;
  Solver(const Solver&) = delete;
  Solver& operator=(const Solver&) = delete;
  virtual ~Solver() = default;

  // `cells` holds the rows of `rect`, packed.
  virtual void write(const Rect& rect, std::span<const Cell> cells) = 0;
  // On the GPU this waits for it, so play never calls it.
  virtual void read(const Rect& rect, std::span<Cell> cells) = 0;
  // Also call this when Rules::clear_below changes, so that `rect` is counted again.
  virtual void write_mask(const Rect& rect, const RevealMask& mask) = 0;

  virtual void step(const Rules& rules, const TickPlan& plan) = 0;
  // The oldest tally not yet collected. Without `wait`, nothing if it is still on its way.
  virtual std::optional<Tally> collect(bool wait) = 0;
};

}  // namespace sandsweep::sand
