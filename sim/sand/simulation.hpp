#pragma once

#include <memory>
#include <span>
#include <vector>

#include "sim/sand/planner.hpp"
#include "sim/sand/reveal.hpp"
#include "sim/sand/snapshot.hpp"
#include "sim/sand/solver.hpp"

namespace sandsweep::sand {

// Always: initial = present + lost + spilled, in units of 1 / kUnitThickness over one texel.
struct Ledger {
  int64_t initial = 0;
  int64_t lost = 0;
  int64_t spilled = 0;
  bool operator==(const Ledger&) const = default;
};

// One dig. Its state is a function of the physics, the pile and the sweeps of each tick, on any solver.
class Simulation {
 public:
  // Everything but the cells.
  struct Progress {
    int64_t tick = 0;
    int64_t quiet_from = 0;  // The tick after the last one that had work.
    Planner planner;
    Reveal reveal;
    Ledger ledger;
  };
  struct Checkpoint {
    Progress progress;
    Snapshot cells;
  };

  // With an empty `mask`, progress is measured over the texels that the pile covers.
  Simulation(std::unique_ptr<Solver> solver, const Physics& physics, const ThicknessMap& pile,
             const RevealMask& mask);

  // Each of these goes back to tick 0. The canvas's size stays.
  void restart();
  void set_physics(const Physics& physics);
  void set_pile(const ThicknessMap& pile, const Rect& changed);
  void set_mask(const RevealMask& mask);

  // False if the next step depends on a tally that is still on its way. With `wait`, never false.
  bool ready(bool wait);
  // Call ready() first.
  void step(std::span<const Sweep> sweeps);
  // Only at rest.
  void skip_to(int64_t tick) { progress_.tick = tick; }
  // Brings the ledger and the reveal up to date. Without `wait`, they may lag on the GPU.
  void collect(bool wait);
  [[nodiscard]] bool up_to_date() const { return awaited_.empty(); }

  [[nodiscard]] int64_t tick() const { return progress_.tick; }
  // Nothing will change until the next touch.
  [[nodiscard]] bool at_rest() const;
  [[nodiscard]] const Reveal& reveal() const { return progress_.reveal; }
  [[nodiscard]] const Ledger& ledger() const { return progress_.ledger; }
  [[nodiscard]] const Rules& rules() const { return rules_; }
  Solver& solver() { return *solver_; }
  // The tiles that may have changed since the last call.
  TileMask take_changed();

  // These wait for the GPU.
  Grid<Cell> cells();
  uint64_t hash();
  Checkpoint checkpoint();
  // The checkpoint may come from any solver that had the same physics, pile and mask.
  void restore(const Checkpoint& checkpoint);

 private:
  void count_start(const Rect& rect, int sign);
  void derive_mask(const Rect& rect);
  void recount_everything();
  void mark_changed(const TileMask& tiles);
  bool collect_one(bool wait);

  std::unique_ptr<Solver> solver_;
  Physics physics_;
  Rules rules_;
  Grid<uint16_t> start_;
  RevealMask mask_;
  bool mask_follows_pile_;
  int64_t start_mass_ = 0;
  int64_t start_uncovered_ = 0;
  int64_t mask_texels_ = 0;

  Progress progress_;
  TickPlan plan_;
  std::vector<int64_t> awaited_;  // The ticks whose tallies have not arrived.

  TileMask changed_;
  TileMask changed_since_start_;
  TileMask changed_since_snapshot_;
  Snapshot snapshot_;
};

}  // namespace sandsweep::sand
