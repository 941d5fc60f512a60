#include "sim/sand/simulation.hpp"

#include <cassert>
#include <numeric>
#include <utility>

#include "sim/core/state_hash.hpp"
#include "sim/sand/compact_planes.hpp"
#include "sim/sand/plane_archive.hpp"
#include "sim/sand/recovery_log.hpp"
#include "sim/sand/terrain/departures.hpp"
#include "sim/sand/terrain/showing.hpp"

namespace sandsweep::sand {

Simulation::Simulation(std::unique_ptr<Solver> solver, const Physics& physics, const RevealSettings& reveal,
                       const Site& site, std::shared_ptr<Terrain> laid)
    : solver_(std::move(solver)),
      physics_(physics),
      reveal_settings_(reveal),
      rules_(physics, site.lowest.size(), physics.tool, reveal),
      terrain_(laid ? std::move(laid) : share_on_heap<Terrain>(site, physics)),
      fixed_{.terrain = terrain_},
      start_counts_(static_cast<size_t>(tile_rows(rules_.canvas.height))) {
  awaited_.reserve(Solver::kMaxPendingTallies);
  find_prizes(site.prizes);
  count_start(Rect::of(rules_.canvas));
  changed_since_start_.add(Rect::of(rules_.canvas));
  restart();
}

Simulation::Simulation(Simulation&& other) noexcept = default;
Simulation::~Simulation() = default;

void Simulation::find_prizes(std::span<const Prize> prizes) {
  mask_follows_pile_ = prizes.empty();
  fixed_.mask = mask_follows_pile_ ? PackedMask(rules_.canvas) : prize_mask(*terrain_, prizes);
}

uint32_t Simulation::clear_in(const uint16_t* heights, int left, int y, int count) const {
  if (!rules_.excavates)
    return strip_where(heights, count, [&](int sand) { return sand < rules_.clear_below; });
  const uint16_t* const floor = terrain_->floor_row(y) + left;
  const uint8_t* const shelter = terrain_->shelter_row(y) + left;
  uint32_t clear = 0;
  for (int x = 0; x < count; ++x)
    clear |= (heights[x] - floor[x] - shelter[x] * Terrain::kShelterStep < rules_.clear_below ? 1U : 0U) << x;
  return clear;
}

void Simulation::count_start(const Rect& rect) {
  const Rect rows{0, rect.top / kTileHeight * kTileHeight, rules_.canvas.width,
                  std::min(tile_rows(rect.bottom) * kTileHeight, rules_.canvas.height)};
  for_each_band(rows, kTileHeight, [&](const Rect& band) {
    StartCounts& counts = start_counts_[static_cast<size_t>(band.top / kTileHeight)] = {};
    for_each_strip(band, rules_.canvas, [&](int column, int y, int left, int count) {
      const uint16_t* const start = &terrain_->surface().at(left, y);
      counts.mass += std::accumulate(start, start + count, 0);
      if (rules_.excavates)
        counts.mass -=
            std::accumulate(terrain_->floor_row(y) + left, terrain_->floor_row(y) + left + count, 0);
      if (!mask_follows_pile_ && fixed_.mask.any_strip(column, y) == 0) return;
      const uint32_t clear = clear_in(start, left, y, count);
      if (mask_follows_pile_) fixed_.mask.strip(0, column, y) = ~clear & ~0U >> (kTileWidth - count);
      count_masked(fixed_.mask, column, y, ~0U, counts.texels);
      count_masked(fixed_.mask, column, y, clear, counts.uncovered);
    });
  });
  solver_->write_fixed(rect, fixed_);
}

Simulation::StartCounts Simulation::start_counts() const {
  StartCounts all;
  for (const StartCounts& band : start_counts_) {
    all.mass += band.mass;
    all.texels += band.texels;
    all.uncovered += band.uncovered;
  }
  return all;
}

void Simulation::set_prizes(std::span<const Prize> prizes) {
  find_prizes(prizes);
  count_start(Rect::of(rules_.canvas));
  restart();
}

Rect Simulation::set_site(const Site& site, const Rect& changed) {
  const Rect laid = terrain_->update(site, physics_, changed);
  if (laid.empty()) return laid;
  // A repainted floor can hide more or less of a prize.
  if (rules_.excavates && !mask_follows_pile_) find_prizes(site.prizes);
  count_start(laid);
  changed_since_start_.add(laid);
  restart();
  return laid;
}

void Simulation::set_settings(const Physics& physics, const RevealSettings& reveal) {
  if (physics.excavates() != rules_.excavates)
    throw std::invalid_argument("a player cannot change its sand's model");
  const int old_clear_below = rules_.clear_below;
  physics_ = physics;
  reveal_settings_ = reveal;
  rules_ = Rules(physics, rules_.canvas, physics.tool, reveal);
  if (rules_.clear_below != old_clear_below) count_start(Rect::of(rules_.canvas));
  restart();
}

void Simulation::set_scene(const Physics& physics, const RevealSettings& reveal, const Site& site) {
  collect(true);
  const Rect canvas = Rect::of(rules_.canvas);
  physics_ = physics;
  reveal_settings_ = reveal;
  rules_ = Rules(physics, rules_.canvas, physics.tool, reveal);
  terrain_->update(site, physics, canvas);
  find_prizes(site.prizes);
  count_start(canvas);
  changed_since_start_.add(canvas);
  restart();
}

void Simulation::restart() {
  collect(true);
  ChangingPlanes planes;
  changed_since_start_.for_each_rect(rules_.canvas, [&](const Rect& rect) {
    for_each_band(rect, kTileHeight, [&](const Rect& band) {
      planes.assign_start(*terrain_, band);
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
    recovery_log_->begin_at(progress_.planner).assign_start(*terrain_, Rect::of(rules_.canvas));
}

Simulation::Progress Simulation::first_progress() const {
  // A mask that follows the pile stands for no prize.
  const StartCounts start = start_counts();
  const MaskCounts texels = mask_follows_pile_ ? MaskCounts{start.texels.whole} : start.texels;
  Progress progress{.reveal = Reveal(reveal_settings_, texels), .ledger = {.initial = start.mass}};
  progress.reveal.observe(0, start.uncovered);
  return progress;
}

void Simulation::restart_with_recovery_log() {
  recovery_log_ =
      std::make_unique<RecoveryLog>(rules_.canvas, rules_.excavates, solver_->make_async_reader());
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
  for (int y = 0; y < rules_.canvas.height; ++y) {
    for (int x = 0; x < rules_.canvas.width; ++x) {
      // The first eight prizes stay where version 1 had them.
      const uint64_t prizes = fixed_.mask.at(x, y);
      hash.add(prizes >> 8 << 24 | uint64_t{terrain_->surface().at(x, y)} << 8 | (prizes & 255));
      if (!rules_.excavates) continue;
      auto word = static_cast<uint64_t>(terrain_->floor(x, y));
      for (size_t stratum = 1; stratum < terrain_->strata(); ++stratum)
        word = word << 8 | terrain_->bottom_row(stratum, y)[x];
      hash.add(word);
    }
  }
  return hash.value();
}

ChangingPlanes Simulation::planes() {
  ChangingPlanes planes({}, rules_.excavates);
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
    const auto code = compact ? transfer_compact_planes : transfer_planes;
    if (!rules_.excavates) return code(archive, planes, terrain_->surface());
    if (!archive.reading()) to_departures(planes, *terrain_);
    code(archive, planes, Grid<uint16_t>(rules_.canvas));
    if (archive.reading()) from_departures(planes, *terrain_, archive);
    return;
  }
  const auto journal = archive.reading() ? share_on_heap<Journal>() : share_on_heap<Journal>(journal_);
  journal->transfer(archive, checkpoint.progress.tick, rules_.excavates);
  if (archive.reading()) planes = journal->replay(terrain_, physics_, reveal_settings_);
  checkpoint.journal = journal;
}

void Simulation::transfer(Archive& archive, Checkpoint& checkpoint) const {
  Progress& progress = checkpoint.progress;
  ChangingPlanes planes(rules_.canvas, rules_.excavates);
  if (archive.reading()) progress = first_progress();
  archive.number(progress.tick, 0, kMaxTick);
  archive.number(progress.quiet_from, 0, progress.tick + Reveal::kClearDelay);
  archive.number(progress.ledger.lost, 0, progress.ledger.initial);
  archive.number(progress.ledger.spilled, 0, progress.ledger.initial);
  progress.reveal.transfer(archive, progress.tick);
  progress.planner.transfer(archive, rules_);
  transfer_sand(archive, checkpoint, planes);
  if (!archive.reading()) return;

  int64_t mass = progress.ledger.lost + progress.ledger.spilled;
  MaskCounts uncovered;
  for_each_strip(Rect::of(rules_.canvas), rules_.canvas, [&](int column, int y, int left, int count) {
    std::array<uint16_t, kTileWidth> heights{};
    for (int x = 0; x < count; ++x) {
      heights[static_cast<size_t>(x)] = static_cast<uint16_t>(planes.at(left + x, y).height());
      mass += heights[static_cast<size_t>(x)] - terrain_->floor(left + x, y);
    }
    count_masked(fixed_.mask, column, y, clear_in(heights.data(), left, y, count), uncovered);
  });
  archive.require(mass == progress.ledger.initial, "its sand does not add up to the pile");
  archive.require(uncovered == progress.reveal.uncovered(), "its progress is not what its sand shows");
  archive.require(progress.planner.accounts_for(planes, rules_), "its sand moves where nothing threw it");
  checkpoint.planes = Snapshot::of(planes);
}

}  // namespace sandsweep::sand
