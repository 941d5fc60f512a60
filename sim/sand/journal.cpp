#include "sim/sand/journal.hpp"

#include "sim/sand/cpu/cpu_solver.hpp"
#include "sim/sand/planner.hpp"

namespace sandsweep::sand {
namespace {

// Half a minute with one finger, or about two seconds of a cheap phone's time.
constexpr size_t kMostEntries = 1800;
constexpr int64_t kMostTexels = 150'000'000;

// As its difference from a guess, which is shorter.
template <typename Number>
void transfer_near(Archive& archive, Number& value, int64_t guess, int64_t least, int64_t most) {
  int64_t difference = int64_t{value} - guess;
  archive.number(difference, least - guess, most - guess);
  value = static_cast<Number>(guess + difference);
}

void transfer_sweep(Archive& archive, Sweep& sweep, const Sweep& before) {
  const auto point = [&](Point& value, Point guess, int most) {
    transfer_near(archive, value.x, guess.x, -most, most);
    transfer_near(archive, value.y, guess.y, -most, most);
  };
  point(sweep.from, before.to, kMaxPosition);
  point(sweep.to, sweep.from, kMaxPosition);
  point(sweep.last_move, {before.to.x - before.from.x, before.to.y - before.from.y}, 2 * kMaxPosition);
  transfer_near(archive, sweep.pressure, before.pressure, 0, kFullPressure);
  transfer_near(archive, sweep.stroke, before.stroke, 0, UINT32_MAX);
}

}  // namespace

Journal::Journal() { entries_.reserve(kMostEntries); }

void Journal::restart() {
  entries_.clear();
  texels_ = 0;
  whole_ = true;
}

void Journal::record(const TickInput& input, const TickPlan& plan) {
  texels_ += plan.changed.texel_count();
  const size_t count = std::max<size_t>(input.sweep_count, 1);
  whole_ = whole_ && texels_ <= kMostTexels && entries_.size() + count <= kMostEntries;
  for (size_t i = 0; i < count && whole_; ++i) {
    entries_.push_back({input.tick, input.sweep_list[i], input.tool, static_cast<uint8_t>(input.gust_stage),
                        static_cast<uint8_t>(input.sweep_count - i)});
  }
}

void Journal::transfer(Archive& archive, int64_t end, bool excavated) {
  archive.length(entries_, kMostEntries);
  Entry before{.tick = -1};
  Sweep last_sweep;
  int last_gust_stage = 0;
  for (Entry& entry : entries_) {
    if (before.sweeps_left > 1) {
      entry = {before.tick, entry.sweep, before.tool, before.gust_stage,
               static_cast<uint8_t>(before.sweeps_left - 1)};
    } else {
      transfer_near(archive, entry.tick, before.tick, before.tick + 1, end - 1);
      archive.number(entry.tool, 0, static_cast<int>(kLastTool));
      archive.number(entry.gust_stage, 0, kGustTicks);
      archive.number(entry.sweeps_left, 0, kMaxSweeps);
      archive.require(entry.gust_stage == 0 || entry.gust_stage > last_gust_stage, "its gust blows twice");
      last_gust_stage = std::max<int>(last_gust_stage, entry.gust_stage);
    }
    if (entry.sweeps_left > 0) {
      transfer_sweep(archive, entry.sweep, last_sweep);
      if (excavated) archive.flag(entry.sweep.lands);
      last_sweep = entry.sweep;
    }
    before = entry;
  }
  archive.require(before.sweeps_left <= 1, "it is cut short");
}

ChangingPlanes Journal::replay(const std::shared_ptr<const Terrain>& terrain, const Physics& physics,
                               const RevealSettings& reveal) {
  const Rect canvas = Rect::of(terrain->size());
  const auto solver = std::make_unique<CpuSolver>(canvas.size());
  solver->write_fixed(canvas, {PackedMask(canvas.size()), terrain});
  ChangingPlanes planes;
  planes.assign_start(*terrain, canvas);
  solver->write(canvas, planes);
  Planner planner;
  const auto plan = std::make_unique<TickPlan>();
  Rules rules(physics, canvas.size(), physics.tool, reveal);
  TickInput input;
  texels_ = 0;
  for (const Entry& entry : entries_) {
    if (entry.sweeps_left > 0) input.sweep_list[input.sweep_count++] = entry.sweep;
    if (entry.sweeps_left > 1) continue;
    input.tick = entry.tick;
    input.tool = entry.tool;
    input.gust_stage = entry.gust_stage;
    if (input.tool != rules.tool) rules = Rules(physics, canvas.size(), input.tool, reveal);
    planner.plan(rules, input, *plan);
    input.sweep_count = 0;
    texels_ += plan->changed.texel_count();
    // With room for a later planner whose bounds are looser.
    if (texels_ > 2 * kMostTexels) throw ArchiveError("it would take too long to replay");
    solver->step(rules, *plan);
    solver->collect(true);
  }
  solver->read(canvas, planes);
  return planes;
}

}  // namespace sandsweep::sand
