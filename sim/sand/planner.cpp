#include "sim/sand/planner.hpp"

#include <algorithm>
#include <cassert>

#include "sim/core/archive.hpp"
#include "sim/core/integer_math.hpp"
#include "sim/sand/motion.hpp"
#include "sim/sand/units.hpp"

namespace sandsweep::sand {
namespace {

constexpr size_t kLongestThrowLife = 120;
constexpr size_t kMostThrows = kLongestThrowLife * kMaxSweeps + kGustTicks;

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

}  // namespace

Planner::Planner() { throws_.reserve(kMostThrows); }

void Planner::plan(const Rules& rules, const TickInput& input, TickPlan& plan) {
  plan = {};
  plan.tick = input.tick;
  plan.trusted = trusted_;
  plan.salt = mix32(mix32(rules.seed) ^ static_cast<uint32_t>(input.tick));

  plan_slump_step(rules, plan);
  for (ThrowBounds& thrown : throws_) {
    plan.slump.add(thrown.box);
    if (thrown.loosened_ticks-- > 0) plan.slump.add(thrown.loosened);
    if (!thrown.flying) --thrown.loose_ticks;
  }
  std::erase_if(throws_, [](const ThrowBounds& thrown) { return !thrown.flying && thrown.loose_ticks == 0; });

  plan.stop_speed = rules.stop_speed;
  for (const Sweep& sweep : input.sweeps()) {
    const std::optional<Contact> contact = make_contact(sweep, rules);
    if (!contact) continue;
    plan.contact_list[plan.contact_count++] = *contact;
    plan.contact.add(contact->box);
    if (rules.wipe) continue;
    const Rect swept = swept_box(sweep, rules).clipped(contact->box);
    throws_.push_back(
        {.box = swept.empty() ? contact->box : swept, .loosened = contact->box, .velocity = contact->thrown});
    // Sand that a slow brush pushes has to keep going.
    const int brush_speed = speed_of(std::abs(contact->velocity.x), std::abs(contact->velocity.y));
    plan.stop_speed = std::min(plan.stop_speed, std::max(brush_speed / 2, 1));
  }
  if (input.gust_stage > 0) plan_gust(rules, input.gust_stage, plan);
  for (ThrowBounds& thrown : throws_) {
    if (thrown.flying) fly(thrown, rules, plan);
  }

  assert(throws_.size() <= kMostThrows || !trusted_);

  plan.changed = plan.slump;
  plan.changed |= plan.contact;
  plan.changed |= plan.settle;
}

void Planner::plan_gust(const Rules& rules, int stage, TickPlan& plan) {
  plan.gust = make_gust(rules, stage);
  plan.contact.add({0, 0, plan.gust.reach, rules.canvas.height});
  const Rect box = blown_box(plan.gust, rules.canvas);
  if (stage == kGustTicks) {
    throws_.clear();
  } else if (!rules.wipe && !box.empty()) {
    throws_.push_back({.box = box, .loosened = box, .velocity = blown_range(plan.gust)});
  }
}

void Planner::fly(ThrowBounds& thrown, const Rules& rules, TickPlan& plan) {
  VelocityRange& range = thrown.velocity;
  const int fastest_x = std::max(-range.min_x, range.max_x);
  const int fastest_y = std::max(-range.min_y, range.max_y);

  for (int level = rules.level_count - 1; level >= 0; --level) {
    const auto hop = [&](int speed) { return hop_length(speed, level, rules.velocity_bits); };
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
    thrown.loose_ticks = kLooseTicks;
  }
  for (int* bound : {&range.min_x, &range.min_y, &range.max_x, &range.max_y}) {
    *bound = slowed(*bound, rules.drag_keep);
  }
}

void Planner::transfer(Archive& archive, Size canvas) {
  if (archive.reading()) trusted_ = false;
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
    archive.number(thrown.loose_ticks, thrown.flying ? 0 : 1, kLooseTicks);
  }
}

bool Planner::accounts_for(const ChangingPlanes& planes) const {
  TileMask flying;
  TileMask loose;
  for (const ThrowBounds& thrown : throws_) {
    if (thrown.flying) flying.add(thrown.box);
    loose.add(thrown.box);
    loose.add(thrown.loosened);
  }
  for (int y = 0; y < planes.size().height; ++y) {
    for (int x = 0; x < planes.size().width; ++x) {
      const PlaneValues values = planes.at(x, y);
      if (values[Plane::kMoving] != 0 && !flying.has(x / kTileWidth, y / kTileHeight)) return false;
      if (values[Plane::kLoose] != 0 && !loose.has(x / kTileWidth, y / kTileHeight)) return false;
    }
  }
  return true;
}

}  // namespace sandsweep::sand
