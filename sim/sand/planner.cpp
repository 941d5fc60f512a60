#include "sim/sand/planner.hpp"

#include <algorithm>

#include "sim/core/integer_math.hpp"
#include "sim/sand/cell.hpp"
#include "sim/sand/motion.hpp"

namespace sandsweep::sand {
namespace {

constexpr size_t kLongestPlumeLife = 120;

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
  plan.slump_offset = offset;
  plan.slump_limit = static_cast<int>(std::min<int64_t>((length * rules.repose_step) >> 12, kMaxThickness));
  plan.fresh_slump_limit = step.scales ? plan.slump_limit / 2 : 0;
}

}  // namespace

Planner::Planner() { plumes_.reserve(kLongestPlumeLife * kMaxSweeps); }

void Planner::plan(const Rules& rules, int64_t tick, std::span<const Sweep> sweeps, int clear_share,
                   TickPlan& plan) {
  plan = {};
  plan.tick = tick;
  plan.salt = mix32(mix32(rules.seed) ^ static_cast<uint32_t>(tick));

  plan_slump_step(rules, plan);
  for (Plume& plume : plumes_) {
    plan.slump.add(plume.box);
    if (plume.loosened_ticks-- > 0) plan.slump.add(plume.loosened);
    if (!plume.flying) --plume.loose_ticks;
  }
  std::erase_if(plumes_, [](const Plume& plume) { return !plume.flying && plume.loose_ticks == 0; });

  plan.stop_speed = rules.stop_speed;
  for (const Sweep& sweep : sweeps) {
    const std::optional<Contact> contact = make_contact(sweep, rules);
    if (!contact) continue;
    plan.contact_list[plan.contact_count++] = *contact;
    plan.contact.add(contact->box);
    const Rect swept = swept_box(sweep, rules).clipped(contact->box);
    plumes_.push_back(
        {.box = swept.empty() ? contact->box : swept, .loosened = contact->box, .velocity = contact->thrown});
    // Sand that a slow brush pushes has to keep going.
    const int brush_speed = speed_of(std::abs(contact->velocity.x), std::abs(contact->velocity.y));
    plan.stop_speed = std::min(plan.stop_speed, std::max(brush_speed / 2, 1));
  }
  for (Plume& plume : plumes_) {
    if (plume.flying) fly(plume, rules, plan);
  }

  plan.clear_share = clear_share;
  if (clear_share > 0) plan.settle.add(Rect::of(rules.canvas));
  plan.changed = plan.slump;
  plan.changed |= plan.contact;
  plan.changed |= plan.settle;
}

void Planner::fly(Plume& plume, const Rules& rules, TickPlan& plan) {
  VelocityRange& range = plume.velocity;
  plan.flying = {std::min(plan.flying.min_x, range.min_x), std::min(plan.flying.min_y, range.min_y),
                 std::max(plan.flying.max_x, range.max_x), std::max(plan.flying.max_y, range.max_y)};
  const int fastest_x = std::max(-range.min_x, range.max_x);
  const int fastest_y = std::max(-range.min_y, range.max_y);

  for (int level = rules.level_count - 1; level >= 0; --level) {
    const auto hop = [&](int speed) { return hop_length(speed, level, rules.velocity_bits); };
    if (hop(std::max(fastest_x, fastest_y)) == 0) continue;
    Rect& box = plume.box;
    box = Rect{box.left - hop(-range.min_x), box.top - hop(-range.min_y), box.right + hop(range.max_x),
               box.bottom + hop(range.max_y)}
              .clipped(Rect::of(rules.canvas));
    plan.flow[static_cast<size_t>(level)].add(box);
  }

  plan.settle.add(plume.box);
  if (speed_of(fastest_x, fastest_y) < plan.stop_speed) {
    plume.flying = false;
    plume.loose_ticks = kLooseTicks;
  }
  for (int* bound : {&range.min_x, &range.min_y, &range.max_x, &range.max_y}) {
    *bound = slowed(*bound, rules.drag_keep);
  }
}

}  // namespace sandsweep::sand
