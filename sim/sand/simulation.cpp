#include "sim/sand/simulation.hpp"

#include <bit>
#include <cassert>
#include <numeric>
#include <utility>

#include "sim/core/state_hash.hpp"
#include "sim/sand/compact_planes.hpp"
#include "sim/sand/plane_archive.hpp"
#include "sim/sand/recovery_log.hpp"

namespace sandsweep::sand {
namespace {

// Adds those of a strip's `texels` that the mask covers.
void add(const PackedMask& mask, int column, int y, uint32_t texels, int sign, MaskCounts& counts) {
  for (int prize = 0; prize < mask.prizes(); ++prize)
    counts.by_prize[static_cast<size_t>(prize)] +=
        sign * std::popcount(mask.strip(prize, column, y) & texels);
  counts.whole += sign * std::popcount(mask.any_strip(column, y) & texels);
}

PackedMask packed(const RevealMask& mask, Size canvas) {
  return mask.empty() ? PackedMask(canvas) : PackedMask(mask);
}

}  // namespace

Simulation::Simulation(std::unique_ptr<Solver> solver, const Physics& physics, const RevealSettings& reveal,
                       const ThicknessMap& pile, const RevealMask& mask)
    : solver_(std::move(solver)),
      physics_(physics),
      reveal_settings_(reveal),
      rules_(physics, pile.size(), physics.tool, reveal),
      start_(pile.size()),
      fixed_{packed(mask, pile.size())},
      mask_follows_pile_(mask.empty()) {
  awaited_.reserve(Solver::kMaxPendingTallies);
  std::transform(pile.values().begin(), pile.values().end(), start_.values().begin(), from_painted);
  recount_everything();
  changed_since_start_.add(Rect::of(pile.size()));
  restart();
}

Simulation::Simulation(Simulation&& other) noexcept = default;
Simulation::~Simulation() = default;

void Simulation::count_start(const Rect& rect, int sign) {
  for_each_strip(rect, start_.size(), [&](int column, int y, int left, int count) {
    const uint16_t* const start = &start_.at(left, y);
    start_mass_ += int64_t{sign} * std::accumulate(start, start + count, 0);
    add(fixed_.mask, column, y, ~0U, sign, mask_texels_);
    add(fixed_.mask, column, y,
        strip_where(start, count, [&](int sand) { return sand < rules_.clear_below; }), sign,
        start_uncovered_);
  });
}

void Simulation::derive_mask(const Rect& rect) {
  if (mask_follows_pile_) {
    for_each_strip(rect, start_.size(), [&](int column, int y, int left, int count) {
      fixed_.mask.strip(0, column, y) =
          strip_where(&start_.at(left, y), count, [&](int sand) { return sand >= rules_.clear_below; });
    });
  }
  solver_->write_fixed(rect, fixed_);
}

void Simulation::recount_everything() {
  start_mass_ = 0;
  mask_texels_ = start_uncovered_ = {};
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

void Simulation::set_settings(const Physics& physics, const RevealSettings& reveal) {
  const int old_clear_below = rules_.clear_below;
  physics_ = physics;
  reveal_settings_ = reveal;
  rules_ = Rules(physics, rules_.canvas, physics.tool, reveal);
  if (rules_.clear_below != old_clear_below) recount_everything();
  restart();
}

void Simulation::set_mask(const RevealMask& mask) {
  mask_follows_pile_ = mask.empty();
  fixed_.mask = packed(mask, rules_.canvas);
  recount_everything();
  restart();
}

void Simulation::restart() {
  collect(true);
  ChangingPlanes planes;
  changed_since_start_.for_each_rect(rules_.canvas, [&](const Rect& rect) {
    for_each_band(rect, kTileHeight, [&](const Rect& band) {
      planes.assign_resting(start_, band);
      solver_->write(band, planes);
    });
  });
  mark_changed(changed_since_start_);
  changed_since_start_ = {};

  progress_ = first_progress();
  journal_.restart();
  work_ = {};
  moved_ = 0;
  if (recovery_log_)
    recovery_log_->begin_at(progress_.planner).assign_resting(start_, Rect::of(rules_.canvas));
}

Simulation::Progress Simulation::first_progress() const {
  // A mask that follows the pile stands for no prize.
  const MaskCounts texels = mask_follows_pile_ ? MaskCounts{mask_texels_.whole} : mask_texels_;
  Progress progress{.reveal = Reveal(reveal_settings_, texels), .ledger = {.initial = start_mass_}};
  progress.reveal.observe(0, start_uncovered_);
  return progress;
}

void Simulation::restart_with_recovery_log() {
  recovery_log_ = std::make_unique<RecoveryLog>(rules_.canvas, solver_->make_async_reader());
  restart();
}

void Simulation::replace_solver(std::unique_ptr<Solver> solver) {
  if (!recovery_log_) throw std::logic_error("this dig kept no recovery log, so it cannot be rebuilt");
  solver->write_fixed(Rect::of(rules_.canvas), fixed_);
  recovery_log_->replay(*solver, physics_, reveal_settings_, first_awaited());
  solver_ = std::move(solver);
}

void Simulation::mark_changed(const TileMask& tiles, const TileMask& shifted) {
  changed_ |= shifted;
  changed_since_snapshot_ |= tiles;
  changed_since_start_ |= tiles;
}

TileMask Simulation::take_changed() { return std::exchange(changed_, {}); }

bool Simulation::collect_one(bool wait) {
  const std::optional<Tally> tally = solver_->collect(wait);
  if (!tally) return false;
  assert(tally->tick == awaited_.front());
  awaited_.erase(awaited_.begin());
  Ledger& ledger = progress_.ledger;
  const int64_t gone_before = ledger.lost + ledger.spilled;
  ledger.spilled += tally->spilled;
  ledger.lost = tally->mass ? ledger.initial - ledger.spilled - *tally->mass : ledger.lost + tally->lost;
  assert(ledger.lost + ledger.spilled + tally->moving <= ledger.initial || !plan_.trusted);
  assert(ledger.lost + ledger.spilled >= gone_before || !plan_.trusted);
  assert(tally->spilled == 0 || rules_.open_edges);
  moved_ = tally->moving + ledger.lost + ledger.spilled - gone_before;
  moved_by_ = tally->tick + 1;
  work_.cpu_texels += tally->cpu_texels;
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
    // The time limit spares a dig that is complete.
    if (!awaited_.empty() && out_of_time()) return true;
    if (!awaited_.empty() && recovery_log_ && recovery_log_->full()) return true;
    return !awaited_.empty() && reveal().steers_simulation() &&
           awaited_.front() + Reveal::kClearDelay <= tick();
  };
  while (blocked()) {
    if (!collect_one(wait)) return false;
  }
  return !recovery_log_ || recovery_log_->make_room(first_awaited(), wait);
}

void Simulation::step(std::span<const Sweep> sweeps, std::optional<DigTool> tool, bool skip) {
  if (skip) progress_.reveal.give_up(tick(), Ending::kSkipped);
  if (out_of_time() && reveal().ending() == Ending::kNone)
    progress_.reveal.give_up(tick(), Ending::kTimeLimit);
  const int gust_stage = reveal().gust_stage(tick());
  if (!sweeps.empty() || !progress_.planner.idle() || gust_stage > 0) {
    TickInput input{.tick = tick(),
                    .tool = tool.value_or(physics_.tool),
                    .gust_stage = gust_stage,
                    .sweep_count = std::min<size_t>(sweeps.size(), kMaxSweeps)};
    std::copy_n(sweeps.begin(), input.sweep_count, input.sweep_list.begin());
    if (input.tool != rules_.tool) rules_ = Rules(physics_, rules_.canvas, input.tool, reveal_settings_);
    progress_.planner.plan(rules_, input, plan_);
    if (!plan_.changed.empty()) {
      solver_->step(rules_, plan_);
      awaited_.push_back(tick());
      mark_changed(solver_->changed_by(plan_), solver_->shifted_by(plan_));
      add_work();
      journal_.record(input, plan_);
      if (recovery_log_) recovery_log_->record(input, plan_.changed, progress_.planner);
      // With auto-clear, rest is only certain once the last count is due, however early it arrives.
      const bool may_start_clearing = reveal_settings_.auto_clear && gust_stage == 0;
      progress_.quiet_from = tick() + 1 + (may_start_clearing ? Reveal::kClearDelay : 0);
    }
  }
  ++progress_.tick;
}

void Simulation::add_work() {
  int passes = 0;
  const auto run = [&](const TileMask& tiles, int times) {
    const int count = tiles.texel_count();
    passes += count > 0 ? times : 0;
    work_.texels += int64_t{count} * times;
  };
  run(TileMask(plan_.slump) |= plan_.contact, 1);
  for (size_t level = 0; level < plan_.flow.size(); ++level)
    run(level == 0 ? plan_.settle : plan_.flow[level], 2);
  run(plan_.changed, 1);  // The tally.
  work_.most_passes = std::max(work_.most_passes, passes);
}

void Simulation::skip_to(int64_t tick) {
  const int64_t deadline = reveal().deadline().value_or(0);
  progress_.tick = progress_.tick < deadline ? std::min(tick, deadline - 1) : tick;
}

bool Simulation::at_rest() const {
  return progress_.planner.idle() && tick() >= progress_.quiet_from && !reveal().clears_at_or_after(tick()) &&
         !out_of_time();
}

int64_t Simulation::moved() const { return moved_by_ == tick() || !awaited_.empty() ? moved_ : 0; }

uint64_t Simulation::fingerprint() const {
  StateHash hash;
  hash.add(static_cast<uint64_t>(rules_.canvas.width) << 1 | (mask_follows_pile_ ? 1 : 0));
  for (int y = 0; y < start_.height(); ++y) {
    for (int x = 0; x < start_.width(); ++x) {
      uint64_t word = start_.at(x, y);
      fixed_.for_each([&](Plane /*id*/, const auto& grid) {
        word = std::rotl(word, 8 * sizeof(grid.at(x, y))) ^ grid.at(x, y);
      });
      hash.add(word);
    }
  }
  return hash.value();
}

ChangingPlanes Simulation::planes() {
  ChangingPlanes planes;
  solver_->read(Rect::of(rules_.canvas), planes);
  return planes;
}

uint64_t Simulation::hash() {
  collect(true);
  StateHash hash;
  for (const int64_t value :
       {int64_t{rules_.canvas.width}, int64_t{rules_.canvas.height}, ledger().lost, ledger().spilled}) {
    hash.add(static_cast<uint64_t>(value));
  }
  planes().add_to(hash);
  return hash.value();
}

Simulation::Checkpoint Simulation::checkpoint() {
  collect(true);
  snapshot_ = snapshot_.updated(*solver_, rules_.canvas, std::exchange(changed_since_snapshot_, {}));
  return {progress_, snapshot_};
}

void Simulation::restore(const Checkpoint& checkpoint) {
  collect(true);
  mark_changed(checkpoint.planes.write_to(*solver_, rules_.canvas, snapshot_, changed_since_snapshot_));
  changed_since_snapshot_ = {};
  snapshot_ = checkpoint.planes;
  progress_ = checkpoint.progress;
  if (checkpoint.journal) {
    journal_ = *checkpoint.journal;
  } else {
    journal_.give_up();
  }
  moved_ = 0;
  if (recovery_log_) snapshot_.copy_to(recovery_log_->begin_at(progress_.planner));
}

void Simulation::transfer_sand(Archive& archive, Checkpoint& checkpoint, ChangingPlanes& planes) const {
  const bool compact = archive.packing() == Packing::kCompact;
  bool by_journal = compact && journal_.whole() && checkpoint.progress.tick == tick();
  if (compact) archive.flag(by_journal);
  if (!by_journal) {
    if (!archive.reading()) checkpoint.planes.copy_to(planes);
    return (compact ? transfer_compact_planes : transfer_planes)(archive, planes, start_);
  }
  const auto journal = archive.reading() ? share_on_heap<Journal>() : share_on_heap<Journal>(journal_);
  journal->transfer(archive, checkpoint.progress.tick);
  if (archive.reading()) planes = journal->replay(start_, physics_, reveal_settings_);
  checkpoint.journal = journal;
}

void Simulation::transfer(Archive& archive, Checkpoint& checkpoint) const {
  Progress& progress = checkpoint.progress;
  ChangingPlanes planes(rules_.canvas);
  if (archive.reading()) progress = first_progress();
  archive.number(progress.tick, 0, kMaxTick);
  archive.number(progress.quiet_from, 0, progress.tick + Reveal::kClearDelay);
  archive.number(progress.ledger.lost, 0, start_mass_);
  archive.number(progress.ledger.spilled, 0, start_mass_);
  progress.reveal.transfer(archive, progress.tick);
  progress.planner.transfer(archive, rules_.canvas);
  transfer_sand(archive, checkpoint, planes);
  if (!archive.reading()) return;

  int64_t mass = progress.ledger.lost + progress.ledger.spilled;
  MaskCounts uncovered;
  for_each_strip(Rect::of(rules_.canvas), rules_.canvas, [&](int column, int y, int left, int count) {
    uint32_t clear = 0;
    for (int x = 0; x < count; ++x) {
      const int thickness = planes.at(left + x, y).thickness();
      mass += thickness;
      clear |= (thickness < rules_.clear_below ? 1U : 0U) << x;
    }
    add(fixed_.mask, column, y, clear, +1, uncovered);
  });
  archive.require(mass == start_mass_, "its sand does not add up to the pile");
  archive.require(uncovered == progress.reveal.uncovered(), "its progress is not what its sand shows");
  archive.require(progress.planner.accounts_for(planes), "its sand moves where nothing threw it");
  checkpoint.planes = Snapshot::of(planes);
}

}  // namespace sandsweep::sand
