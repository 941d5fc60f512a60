#pragma once

#include "sim/core/heap.hpp"
#include "sim/sand/cpu/kernels.hpp"
#include "sim/sand/solver.hpp"

namespace sandsweep::sand {

class CpuSolver final : public Solver {
 public:
  explicit CpuSolver(Size canvas, const cpu::Kernels& kernels = *cpu::available_kernels().back());

  void write(const Rect& rect, const ChangingPlanes& planes) override;
  void read(const Rect& rect, ChangingPlanes& planes) override;
  void read_thickness(const Rect& rect, uint16_t* thickness, ptrdiff_t pitch) override;
  void step(const Rules& rules, const TickPlan& plan) override;
  [[nodiscard]] const TileMask& changed_by(const TickPlan& /*plan*/) const override { return changed_; }
  [[nodiscard]] const TileMask& shifted_by(const TickPlan& /*plan*/) const override { return shifted_; }
  std::optional<Tally> collect(bool wait) override;

 private:
  // Of each prize, and last of them all.
  using TileCounts = std::array<int16_t, kMaxBuried + 1>;

  void take_fixed(const Rect& rect, const FixedPlanes& planes) override;
  void find_walls(const Rect& rect);
  void disturb_heap(const Rules& rules, const TickPlan& plan, Tally& tally);
  void disturb_ground(const Rules& rules, const TickPlan& plan, Tally& tally);
  void tap(const Tap& tap, bool wipe, uint32_t salt, Tally& tally);
  [[nodiscard]] cpu::PlaneRows rows_from(int x, int y) const;
  // For assertions: the sand in these tiles, or nothing if a texel there holds what none can.
  [[nodiscard]] std::optional<int64_t> valid_mass(const TileMask& tiles) const;
  // Leaves `strips` empty.
  void gather(uint64_t* strips, TileMask& tiles) const;
  void count_uncovered(int column, int row, int clear_below);

  const cpu::Kernels& kernels_;
  Size canvas_;
  HeapVector<uint16_t> storage_;
  HeapVector<uint16_t> packed_;
  TileMask walls_;
  int written_height_ = 0;  // The highest resting sand that was ever written.
  std::array<uint16_t*, kTexelPlanes> arrays_{};
  cpu::Planes planes_{};  // The same, by name, and the kernels' scratch.
  HeapVector<uint64_t> strips_;
  cpu::Activity activity_{};
  HeapVector<cpu::BristleProfiles> profiles_;  // Only model 1 has any.
  PackedMask mask_;
  TileMask masked_;  // Tiles that any prize has ever met.

  TileMask changed_;
  TileMask shifted_;
  TileMask uncounted_;
  Grid<TileCounts> uncovered_by_tile_;
  MaskCounts uncovered_;
  HeapVector<Tally> tallies_;
};

}  // namespace sandsweep::sand
