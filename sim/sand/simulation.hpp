#pragma once

#include <memory>
#include <span>

#include "sim/core/heap.hpp"
#include "sim/reveal/reveal.hpp"
#include "sim/sand/journal.hpp"
#include "sim/sand/ledger.hpp"
#include "sim/sand/planner.hpp"
#include "sim/sand/snapshot.hpp"
#include "sim/sand/solver.hpp"

namespace sandsweep::sand {

class RecoveryLog;

// What the ticks since the last restart were planned to do, as the GPU runs them. A texel counts once for
// each pass over its tile.
struct Work {
  int64_t texels = 0;
  int most_passes = 0;  // In one tick.
  // What the CPU solver really ran, which is only where sand moved or was loose. Its cost follows this.
  int64_t cpu_texels = 0;
};

// One dig. Its state is a function of the physics, the pile and the input of each tick, on any solver.
class Simulation {
 public:
  // Everything but the planes.
  struct Progress {
    int64_t tick = 0;
    int64_t quiet_from = 0;  // The tick after the last one that had work.
    Planner planner;
    Reveal reveal;
    Ledger ledger;
  };
  struct Checkpoint {
    Progress progress;
    Snapshot planes;
    std::shared_ptr<const Journal> journal{};  // Only if it was read from one.
  };

  // With no prizes, progress is measured over the texels that the pile covers. The site's terrain may come
  // `laid`.
  Simulation(std::unique_ptr<Solver> solver, const Physics& physics, const RevealSettings& reveal,
             const Site& site, std::shared_ptr<Terrain> laid = nullptr);
  Simulation(Simulation&& other) noexcept;
  ~Simulation();

  // Each of these goes back to tick 0. The canvas's size and the model stay.
  void restart();
  // New strata, or a new height of the floor, also need set_site().
  void set_settings(const Physics& physics, const RevealSettings& reveal);
  // Where progress is measured. In model 2 they are also part of the site.
  void set_prizes(std::span<const Prize> prizes);
  // As Terrain::update(), and with its result.
  Rect set_site(const Site& site, const Rect& changed);
  // All three at once, for a wholly new site.
  void set_scene(const Physics& physics, const RevealSettings& reveal, const Site& site);
  // From then on replace_solver() works. The solver must have an AsyncReader.
  void restart_with_recovery_log();

  // Carries on with a new solver, without asking the old one for anything.
  void replace_solver(std::unique_ptr<Solver> solver);

  // False if the next step depends on something that is still on its way from the GPU. With `wait`, never
  // false.
  bool ready(bool wait);
  // Call ready() first. Without a `tool` it uses the preset's.
  void step(std::span<const Sweep> sweeps, std::optional<DigTool> tool = {}, bool skip = false);
  // Only at rest. It stops short at the time limit.
  void skip_to(int64_t tick);
  // Brings the ledger and the reveal up to date. Without `wait`, they may lag on the GPU.
  void collect(bool wait);
  [[nodiscard]] bool up_to_date() const { return awaited_.empty(); }

  [[nodiscard]] int64_t tick() const { return progress_.tick; }
  // Nothing will change until the next input or the time limit.
  [[nodiscard]] bool at_rest() const;
  [[nodiscard]] const Reveal& reveal() const { return progress_.reveal; }
  [[nodiscard]] const Ledger& ledger() const { return progress_.ledger; }
  [[nodiscard]] const Rules& rules() const { return rules_; }
  [[nodiscard]] const PackedMask& mask() const { return fixed_.mask; }
  [[nodiscard]] const Terrain& terrain() const { return *terrain_; }
  [[nodiscard]] const Work& work() const { return work_; }
  // The sand that the latest tallied tick left in flight or did away with, in the ledger's units.
  [[nodiscard]] int64_t moved() const;
  // Of the pile and the fixed planes.
  [[nodiscard]] uint64_t fingerprint() const;
  Solver& solver() { return *solver_; }
  // The tiles whose sand may have changed since the last call.
  TileMask take_changed();

  // These wait for the GPU.
  ChangingPlanes planes();
  uint64_t hash();
  Checkpoint checkpoint();
  // The checkpoint may come from any solver that had the same physics, pile and mask.
  void restore(const Checkpoint& checkpoint);
  // Frees the last checkpoint's planes, which are kept so that the next can share them.
  void forget_checkpoint() { snapshot_ = {}; }

  // Writes a checkpoint of this dig, or reads one and checks that it could be one.
  void transfer(Archive& archive, Checkpoint& checkpoint) const;

 private:
  struct StartCounts {
    int64_t mass = 0;
    MaskCounts texels;
    MaskCounts uncovered;
  };

  [[nodiscard]] StartCounts start_counts() const;
  void find_prizes(std::span<const Prize> prizes);
  // The strip's texels that count as showing, if they have these heights.
  [[nodiscard]] uint32_t clear_in(const uint16_t* heights, int left, int y, int count) const;
  void count_start(const Rect& rect);
  void mark_changed(const TileMask& tiles, const TileMask& shifted);
  void mark_changed(const TileMask& tiles) { mark_changed(tiles, tiles); }
  void add_work();
  void transfer_sand(Archive& archive, Checkpoint& checkpoint, ChangingPlanes& planes) const;
  bool collect_one(bool wait);
  [[nodiscard]] Progress first_progress() const;
  [[nodiscard]] int64_t first_awaited() const { return awaited_.empty() ? INT64_MAX : awaited_.front(); }
  // The next step is the one that the time limit ends.
  [[nodiscard]] bool out_of_time() const { return reveal().deadline() == tick() + 1; }

  std::unique_ptr<Solver> solver_;
  Physics physics_;
  RevealSettings reveal_settings_;
  Rules rules_;
  std::shared_ptr<Terrain> terrain_;
  FixedPlanes fixed_;
  bool mask_follows_pile_ = false;
  HeapVector<StartCounts> start_counts_;  // For each row of tiles.

  Progress progress_;
  TickPlan plan_;
  HeapVector<int64_t> awaited_;  // The ticks whose tallies have not arrived.
  std::unique_ptr<RecoveryLog> recovery_log_;
  Journal journal_;
  Work work_;
  int64_t moved_ = 0;
  int64_t moved_by_ = 0;  // The tick whose state `moved_` describes.

  TileMask changed_;
  TileMask changed_since_start_;
  TileMask changed_since_snapshot_;
  Snapshot snapshot_;
};

}  // namespace sandsweep::sand
