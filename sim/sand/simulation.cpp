#include "sim/sand/simulation.hpp"

#include <utility>

#include "sim/core/state_hash.hpp"

namespace sandsweep::sand {

Simulation::Simulation(std::unique_ptr<Solver> solver, const Physics& physics, const ThicknessMap& pile,
                       const RevealMask& mask)
    : solver_(std::move(solver)),
      physics_(physics),
      rules_(physics, pile.size()),
      start_(pile.size()),
      mask_(mask.empty() ? RevealMask(pile.size()) : mask),
      mask_follows_pile_(mask.empty()) {
  awaited_.reserve(Solver::kMaxPendingTallies);
  count_start(Rect::of(pile.size()), +1);
  set_pile(pile, Rect::of(pile.size()));
}

void Simulation::count_start(const Rect& rect, int sign) {
  for (int y = rect.top; y < rect.bottom; ++y) {
    int mass = 0;
    int masked = 0;
    int uncovered = 0;
    for (int x = rect.left; x < rect.right; ++x) {
      const int in_mask = mask_.at(x, y) != 0 ? 1 : 0;
      mass += start_.at(x, y);
      masked += in_mask;
      uncovered += start_.at(x, y) < rules_.clear_below ? in_mask : 0;
    }
    start_mass_ += int64_t{sign} * mass;
    mask_texels_ += int64_t{sign} * masked;
    start_uncovered_ += int64_t{sign} * uncovered;
  }
}

void Simulation::derive_mask(const Rect& rect) {
  if (mask_follows_pile_) {
    for (int y = rect.top; y < rect.bottom; ++y) {
      for (int x = rect.left; x < rect.right; ++x)
        mask_.at(x, y) = start_.at(x, y) >= rules_.clear_below ? 1 : 0;
    }
  }
  solver_->write_mask(rect, mask_);
}

void Simulation::recount_everything() {
  start_mass_ = mask_texels_ = start_uncovered_ = 0;
  derive_mask(Rect::of(rules_.canvas));
  count_start(Rect::of(rules_.canvas), +1);
}

void Simulation::set_pile(const ThicknessMap& pile, const Rect& changed) {
  count_start(changed, -1);
  for (int y = changed.top; y < changed.bottom; ++y) {
    for (int x = changed.left; x < changed.right; ++x) start_.at(x, y) = from_painted(pile.at(x, y));
  }
  derive_mask(changed);
  count_start(changed, +1);
  changed_since_start_.add(changed);
  restart();
}

void Simulation::set_physics(const Physics& physics) {
  const int old_clear_below = rules_.clear_below;
  physics_ = physics;
  rules_ = Rules(physics, rules_.canvas);
  if (rules_.clear_below != old_clear_below) recount_everything();
  restart();
}

void Simulation::set_mask(const RevealMask& mask) {
  mask_follows_pile_ = mask.empty();
  if (!mask_follows_pile_) mask_ = mask;
  recount_everything();
  restart();
}

void Simulation::restart() {
  collect(true);
  std::vector<Cell> cells;
  changed_since_start_.for_each_rect(rules_.canvas, [&](const Rect& rect) {
    for_each_band(rect, kTileHeight, [&](const Rect& band) {
      cells.clear();
      for (int y = band.top; y < band.bottom; ++y) {
        for (int x = band.left; x < band.right; ++x) cells.push_back({.resting = start_.at(x, y)});
      }
      solver_->write(band, cells);
    });
  });
  mark_changed(changed_since_start_);
  changed_since_start_ = {};

  progress_ = {};
  progress_.ledger.initial = start_mass_;
  progress_.reveal = Reveal(physics_, mask_texels_);
  progress_.reveal.observe(0, start_uncovered_);
}

void Simulation::mark_changed(const TileMask& tiles) {
  changed_ |= tiles;
  changed_since_snapshot_ |= tiles;
  changed_since_start_ |= tiles;
}

TileMask Simulation::take_changed() { return std::exchange(changed_, {}); }

bool Simulation::collect_one(bool wait) {
  const std::optional<Tally> tally = solver_->collect(wait);
  if (!tally) return false;
  awaited_.erase(awaited_.begin());
  Ledger& ledger = progress_.ledger;
  ledger.spilled += tally->spilled;
  ledger.lost = tally->mass ? ledger.initial - ledger.spilled - *tally->mass : ledger.lost + tally->lost;
  progress_.reveal.observe(tally->tick + 1, tally->uncovered);
  return true;
}

void Simulation::collect(bool wait) {
  while (!awaited_.empty() && collect_one(wait)) {
  }
}

bool Simulation::ready(bool wait) {
  const auto blocked = [this] {
    if (awaited_.size() == Solver::kMaxPendingTallies) return true;
    return !awaited_.empty() && reveal().steers_simulation() &&
           awaited_.front() + Reveal::kClearDelay <= tick();
  };
  while (blocked()) {
    if (!collect_one(wait)) return false;
  }
  return true;
}

void Simulation::step(std::span<const Sweep> sweeps) {
  const int clear_share = reveal().clear_share(tick());
  if (!sweeps.empty() || !progress_.planner.idle() || clear_share > 0) {
    progress_.planner.plan(rules_, tick(), sweeps, clear_share, plan_);
    if (!plan_.changed.empty()) {
      solver_->step(rules_, plan_);
      awaited_.push_back(tick());
      mark_changed(plan_.changed);
      // With auto-clear, rest is only certain once the last count is due, however early it arrives.
      const bool may_start_clearing = physics_.auto_clear && clear_share == 0;
      progress_.quiet_from = tick() + 1 + (may_start_clearing ? Reveal::kClearDelay : 0);
    }
  }
  ++progress_.tick;
}

bool Simulation::at_rest() const {
  return progress_.planner.idle() && tick() >= progress_.quiet_from && !reveal().clears_at_or_after(tick());
}

Grid<Cell> Simulation::cells() {
  Grid<Cell> cells(rules_.canvas);
  solver_->read(Rect::of(rules_.canvas), cells.values());
  return cells;
}

uint64_t Simulation::hash() {
  collect(true);
  StateHash hash;
  for (const int64_t value :
       {int64_t{rules_.canvas.width}, int64_t{rules_.canvas.height}, ledger().lost, ledger().spilled}) {
    hash.add(static_cast<uint64_t>(value));
  }
  const Grid<Cell> state = cells();
  for (const Cell& cell : state.values()) {
    hash.add(cell.resting | uint64_t{cell.moving} << 16 | uint64_t{cell.motion_x} << 32 |
             uint64_t{cell.motion_y} << 48);
  }
  return hash.value();
}

Simulation::Checkpoint Simulation::checkpoint() {
  collect(true);
  snapshot_ = snapshot_.updated(*solver_, rules_.canvas, std::exchange(changed_since_snapshot_, {}));
  return {progress_, snapshot_};
}

void Simulation::restore(const Checkpoint& checkpoint) {
  collect(true);
  mark_changed(checkpoint.cells.write_to(*solver_, rules_.canvas, snapshot_, changed_since_snapshot_));
  changed_since_snapshot_ = {};
  snapshot_ = checkpoint.cells;
  progress_ = checkpoint.progress;
}

}  // namespace sandsweep::sand
