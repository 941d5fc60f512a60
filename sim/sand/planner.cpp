#include "sim/sand/planner.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

#include "sim/core/archive.hpp"
#include "sim/core/integer_math.hpp"
#include "sim/sand/motion.hpp"
#include "sim/sand/units.hpp"

namespace sandsweep::sand {
namespace {

constexpr size_t kLongestThrowLife = 120;
constexpr size_t kMostThrows = kLongestThrowLife * kMaxSweeps + kGustTicks;
// Otherwise a finger that is never lifted would keep the dig from ever coming to rest.
constexpr int kMostStillPuffs = 3 * kTicksPerSecond;
constexpr int kAwakeTicks = 2 * kLanded;

// Slump looks at four neighbours a tick. Changing their direction keeps heaps round, and the longer
// reaches level a cliff in few ticks. Those that scale keep that speed on a finer canvas. The short ones
// also level fresh sand, which would otherwise keep the lumps that it landed in.
struct SlumpStep {
  Point offset;
  bool scales;
};
constexpr std::array<SlumpStep, 6> kSlumpSteps{
    {{{3, 1}, true}, {{1, 0}, false}, {{2, 2}, true}, {{1, 1}, false}, {{1, 3}, true}, {{1, 0}, false}}};

void plan_slump_step(const Rules& rules, TickPlan& plan) {
  const SlumpStep& step = kSlumpSteps[static_cast<size_t>(plan.tick) % kSlumpSteps.size()];
  const int side = step.scales ? rules.canvas.shorter() : kReferenceSide;
  const auto scaled = [side](int length) { return (length * side + kReferenceSide / 2) / kReferenceSide; };
  const Point offset{std::max(scaled(step.offset.x), 1), scaled(step.offset.y)};
  const int64_t length = floor_sqrt(int64_t{offset.x * offset.x + offset.y * offset.y} << 16);
  assert(std::max(offset.x, offset.y) <= longest_slump(rules.canvas));
  plan.slump_offset = offset;
  plan.slump_limit = static_cast<int>(std::min<int64_t>((length * rules.repose_step) >> 12, kMaxThickness));
  plan.fresh_slump_limit = step.scales ? plan.slump_limit / 2 : 0;
}

// Model 2 has one pair of neighbours a tick. No two lengths share a lattice, on which sand could level by
// itself.
constexpr std::array<SlumpStep, 14> kSlideSteps{{{{7, 2}, true},
                                                 {{0, 1}, false},
                                                 {{-2, 5}, true},
                                                 {{1, 0}, false},
                                                 {{3, 4}, true},
                                                 {{-1, 1}, false},
                                                 {{-6, 3}, true},
                                                 {{1, 1}, false},
                                                 {{1, 7}, true},
                                                 {{1, 0}, false},
                                                 {{4, 1}, true},
                                                 {{0, 1}, false},
                                                 {{-3, 3}, true},
                                                 {{2, 1}, false}}};

void plan_slide_step(const Rules& rules, TickPlan& plan) {
  // Each round starts somewhere else, or a slow stroke's ridges would be ribbed.
  const auto tick = static_cast<uint64_t>(plan.tick);
  const uint32_t start = 2 * (mix32(static_cast<uint32_t>(tick / kSlideSteps.size())) >> 8);
  const SlumpStep& step = kSlideSteps[static_cast<size_t>((tick + start) % kSlideSteps.size())];
  const int side = step.scales ? rules.canvas.shorter() : std::min(rules.canvas.shorter(), kReferenceSide);
  const auto scaled = [side](int length) {
    return static_cast<int>(rounded_quotient(length * side, kReferenceSide));
  };
  Point offset{scaled(step.offset.x), scaled(step.offset.y)};
  if (offset == Point{}) offset = {std::clamp(step.offset.x, -1, 1), std::min(step.offset.y, 1)};
  // The two neighbours are opposite, so either may be named. Solvers expect the later.
  if (offset.y == 0) offset.x = std::abs(offset.x);
  const int64_t length = floor_sqrt(int64_t{offset.x * offset.x + offset.y * offset.y} << 16);
  assert(std::max(std::abs(offset.x), offset.y) <= longest_slide(rules.canvas));
  plan.slump_offset = offset;
  for (size_t stratum = 0; stratum < kMaxStrata; ++stratum) {
    const auto limit =
        static_cast<int>(std::min<int64_t>((length * rules.repose_steps[stratum]) >> 12, kMaxThickness));
    plan.slide_limits[stratum] = limit;
    plan.slide_limits[kMaxStrata + stratum] = step.scales ? limit * 3 / 16 : 0;
  }
  plan.timers_run = plan.tick % 2 == 0;
}

// With room for a stratum's bits.
VelocityRange with_bits(const VelocityRange& range) {
  return {with_bit(range.min_x, 0), with_bit(range.min_y, 0), with_bit(range.max_x, 1),
          with_bit(range.max_y, 1)};
}

}  // namespace

Planner::Planner() { throws_.reserve(kMostThrows); }

void Planner::plan(const Rules& rules, const TickInput& input, TickPlan& plan) {
  plan = {};
  plan.tick = input.tick;
  plan.trusted = trusted_;
  plan.salt = mix32(mix32(rules.seed) ^ static_cast<uint32_t>(input.tick));

  (rules.excavates ? plan_slide_step : plan_slump_step)(rules, plan);
  for (ThrowBounds& thrown : throws_) {
    add_loose(thrown, rules, thrown.loosened_ticks-- > 0, plan.slump);
    if (!thrown.flying) --thrown.loose_ticks;
  }
  std::erase_if(throws_, [](const ThrowBounds& thrown) { return !thrown.flying && thrown.loose_ticks == 0; });

  plan.stop_speed = rules.stop_speed;
  bool puffed = false;
  for (const Sweep& sweep : input.sweeps()) {
    if (const std::optional<Tap> tap = make_tap(sweep, rules)) {
      plan.tap_list[plan.tap_count++] = *tap;
      plan.contact.add(tap->box);
      if (!rules.wipe)
        add_throw(rules, tap->box, tap->box, {-tap->speed, -tap->speed, tap->speed, tap->speed});
      continue;
    }
    const std::optional<Contact> contact = make_contact(sweep, rules);
    if (!contact || (rules.excavates && rules.tool == DigTool::kBlower && !has_puff(sweep, puffed))) continue;
    plan.contact_list[plan.contact_count++] = *contact;
    plan.contact.add(contact->box);
    if (rules.wipe) continue;
    const Rect swept = swept_box(sweep, rules).clipped(contact->box);
    add_throw(rules, swept.empty() ? contact->box : swept, contact->box, contact->thrown);
    if (rules.excavates) continue;
    // Sand that a slow brush pushes has to keep going.
    const int brush_speed = speed_of(std::abs(contact->velocity.x), std::abs(contact->velocity.y));
    plan.stop_speed = std::min(plan.stop_speed, std::max(brush_speed / 2, 1));
  }
  if (input.gust_stage > 0) plan_gust(rules, input.gust_stage, plan);
  // Fresh sand evens out, which would melt the pieces that the pick's chips fall on.
  plan.landed_timer = kRubble;
  for (ThrowBounds& thrown : throws_) {
    if (thrown.flying && !thrown.chips) plan.landed_timer = kLanded;
    if (thrown.flying) fly(thrown, rules, plan);
  }

  assert(throws_.size() <= kMostThrows || !trusted_);

  plan.changed = plan.slump;
  plan.changed |= plan.contact;
  plan.changed |= plan.settle;
}

bool Planner::has_puff(const Sweep& sweep, bool& counted) {
  if (sweep.lands || sweep.from != sweep.to) still_puffs_ = 0;
  if (still_puffs_ == kMostStillPuffs) return false;
  still_puffs_ += std::exchange(counted, true) ? 0 : 1;
  return true;
}

void Planner::add_throw(const Rules& rules, const Rect& box, const Rect& loosened,
                        const VelocityRange& velocity) {
  throws_.push_back({.box = box,
                     .loosened = loosened,
                     .velocity = rules.excavates ? with_bits(velocity) : velocity,
                     .chips = rules.tool == DigTool::kPick});
}

void Planner::add_loose(const ThrowBounds& thrown, const Rules& rules, bool with_brushed, TileMask& tiles) {
  if (rules.excavates) {
    // A slide wakes its neighbour, but each time with less of the timer.
    const int reach = (kLanded / kWakingCost + 1) * longest_slide(rules.canvas);
    tiles.add(thrown.box.grown({reach, reach}).clipped(Rect::of(rules.canvas)));
    return;
  }
  tiles.add(thrown.box);
  if (with_brushed) tiles.add(thrown.loosened);
}

void Planner::plan_gust(const Rules& rules, int stage, TickPlan& plan) {
  plan.gust = make_gust(rules, stage);
  plan.contact.add({0, 0, plan.gust.reach, rules.canvas.height});
  const Rect box = blown_box(plan.gust, rules.canvas);
  if (stage == kGustTicks) {
    throws_.clear();
  } else if (!rules.wipe && !box.empty()) {
    add_throw(rules, box, box, blown_range(plan.gust));
    throws_.back().chips = false;
  }
}

void Planner::fly(ThrowBounds& thrown, const Rules& rules, TickPlan& plan) {
  VelocityRange& range = thrown.velocity;
  const int fastest_x = std::max(-range.min_x, range.max_x);
  const int fastest_y = std::max(-range.min_y, range.max_y);

  for (int level = rules.level_count - 1; level >= 0; --level) {
    const auto hop = [&](int speed) {
      return hop_length(speed, level, rules.velocity_bits, rules.excavates);
    };
    if (hop(std::max(fastest_x, fastest_y)) == 0) continue;
    Rect& box = thrown.box;
    box = Rect{box.left - hop(-range.min_x), box.top - hop(-range.min_y), box.right + hop(range.max_x),
               box.bottom + hop(range.max_y)}
              .clipped(Rect::of(rules.canvas));
    plan.flow[static_cast<size_t>(level)].add(box);
  }

  plan.settle.add(thrown.box);
  if (speed_of(fastest_x, fastest_y) < plan.stop_speed) {
    thrown.flying = false;
    thrown.loose_ticks = rules.excavates ? kAwakeTicks : kLooseTicks;
  }
  for (int* bound : {&range.min_x, &range.min_y, &range.max_x, &range.max_y}) {
    *bound = slowed(*bound, rules.drag_keep);
  }
  if (rules.excavates) range = with_bits(range);
}

void Planner::transfer(Archive& archive, const Rules& rules) {
  const Size canvas = rules.canvas;
  if (archive.reading()) trusted_ = false;
  if (rules.excavates) archive.number(still_puffs_, 0, kMostStillPuffs);
  archive.length(throws_, kMostThrows);
  for (ThrowBounds& thrown : throws_) {
    for (Rect* rect : {&thrown.box, &thrown.loosened}) {
      archive.number(rect->left, 0, canvas.width - 1);
      archive.number(rect->top, 0, canvas.height - 1);
      archive.number(rect->right, rect->left + 1, canvas.width);
      archive.number(rect->bottom, rect->top + 1, canvas.height);
    }
    archive.number(thrown.loosened_ticks, INT16_MIN, kBrushedTicks + 1);
    archive.number(thrown.velocity.min_x, -kFastestVelocity, 0);
    archive.number(thrown.velocity.min_y, -kFastestVelocity, 0);
    archive.number(thrown.velocity.max_x, 0, kFastestVelocity);
    archive.number(thrown.velocity.max_y, 0, kFastestVelocity);
    archive.flag(thrown.flying);
    if (rules.excavates) archive.flag(thrown.chips);
    archive.number(thrown.loose_ticks, thrown.flying ? 0 : 1, rules.excavates ? kAwakeTicks : kLooseTicks);
  }
}

bool Planner::accounts_for(const ChangingPlanes& planes, const Rules& rules) const {
  TileMask flying;
  TileMask loose;
  for (const ThrowBounds& thrown : throws_) {
    if (thrown.flying) flying.add(thrown.box);
    add_loose(thrown, rules, true, loose);
  }
  for (int y = 0; y < planes.size().height; ++y) {
    for (int x = 0; x < planes.size().width; ++x) {
      const PlaneValues values = planes.at(x, y);
      if (values[Plane::kMoving] != 0 && !flying.has(x / kTileWidth, y / kTileHeight)) return false;
      const int timer = rules.excavates ? timer_in(values[Plane::kMarks]) : values[Plane::kMarks];
      if (timer != 0 && !loose.has(x / kTileWidth, y / kTileHeight)) return false;
    }
  }
  return true;
}

}  // namespace sandsweep::sand
