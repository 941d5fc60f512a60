#pragma once

#include <vector>

#include "sim/sand/cpu/kernels.hpp"
#include "sim/sand/solver.hpp"

namespace sandsweep::sand {

class CpuSolver final : public Solver {
 public:
  static size_t bytes_for(Size canvas);

  explicit CpuSolver(Size canvas, const cpu::Kernels& kernels = *cpu::available_kernels().back());

  void write(const Rect& rect, const ChangingPlanes& planes) override;
  void read(const Rect& rect, ChangingPlanes& planes) override;
  void read_thickness(const Rect& rect, uint16_t* thickness, ptrdiff_t pitch) override;
  void write_fixed(const Rect& rect, const FixedPlanes& planes) override;
  void step(const Rules& rules, const TickPlan& plan) override;
  std::optional<Tally> collect(bool wait) override;

 private:
  struct TileCounts {
    int prize_bits = 0;  // Of every prize that has ever met the tile.
    int whole = 0;
    std::array<int, kMaxPrizes> by_prize{};
  };

  [[nodiscard]] PlaneValues values_at(ptrdiff_t at) const;
  // For assertions: the sand in these tiles, or nothing if a texel there holds what none can.
  [[nodiscard]] std::optional<int64_t> valid_mass(const TileMask& tiles) const;
  void slump(const TickPlan& plan);
  void flow(const Rules& rules, const TickPlan& plan, int level);
  void count_uncovered(const Rules& rules);

  const cpu::Kernels& kernels_;
  Size canvas_;
  std::vector<uint16_t> storage_;
  std::array<uint16_t*, kPlaneCount> arrays_{};
  cpu::Planes planes_{};  // The same, by name, and the kernels' scratch.
  cpu::BristleProfiles profiles_;

  TileMask uncounted_;
  Grid<TileCounts> uncovered_by_tile_;
  MaskCounts uncovered_;
  std::vector<Tally> tallies_;
};

}  // namespace sandsweep::sand
