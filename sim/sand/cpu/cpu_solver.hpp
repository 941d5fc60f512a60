#pragma once

#include <vector>

#include "sim/sand/cpu/kernels.hpp"
#include "sim/sand/solver.hpp"

namespace sandsweep::sand {

class CpuSolver final : public Solver {
 public:
  explicit CpuSolver(Size canvas, const cpu::Kernels& kernels = *cpu::available_kernels().back());

  void write(const Rect& rect, std::span<const Cell> cells) override;
  void read(const Rect& rect, std::span<Cell> cells) override;
  void write_mask(const Rect& rect, const RevealMask& mask) override;
  void step(const Rules& rules, const TickPlan& plan) override;
  std::optional<Tally> collect(bool wait) override;

 private:
  void flow(const Rules& rules, const TickPlan& plan, int level);
  int64_t clear(int share);
  void count_uncovered(const Rules& rules);

  const cpu::Kernels& kernels_;
  Size canvas_;
  std::vector<uint16_t> storage_;
  cpu::Planes planes_{};

  TileMask uncounted_;
  Grid<int> uncovered_by_tile_;
  int64_t uncovered_ = 0;
  std::vector<Tally> tallies_;
};

}  // namespace sandsweep::sand
