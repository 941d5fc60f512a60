#include "sim/sand/reference/passes.hpp"

namespace sandsweep::sand::reference::heap {
namespace {

// What slides from one loose texel to another. A fifth of the excess goes, so that four neighbours cannot
// empty a texel, and at most an eighth of the room, so that they cannot overfill one.
int slides(Plane plane, const Texel& from, const Texel& to, const TickPlan& plan) {
  if (from[kMarks] == 0 || to[kMarks] == 0) return 0;
  int excess = from[plane] - to[plane];
  if (plane == kResting) {
    // The brush holds back the walls of its trench.
    if (from[kMarks] == kHeld || to[kMarks] == kHeld) return 0;
    const bool fresh = std::max(from[kMarks], to[kMarks]) > kBrushedTicks;
    excess -= fresh ? plan.fresh_slump_limit : plan.slump_limit;
  } else if (to[kMoving] == 0) {
    return 0;
  }
  return std::min(share_of(std::max(excess, 0), 65536 / 5), room(to) / 8);
}

// Sand near the brush is left loose for longer the nearer it is.
int loose_ticks(int along, int across, const Contact& brush) {
  const int past_end = std::clamp((along - std::clamp(along, 0, brush.length)) >> 4, -4096, 4096);
  const int aside = std::clamp(across >> 4, -4096, 4096);
  const int closeness = std::max(brush.halo * brush.halo - past_end * past_end - aside * aside, 0);
  return std::min(((closeness >> 8) * brush.halo_gain) >> 16, kBrushedTicks);
}

}  // namespace

// Loose slopes relax to the angle of repose, and sand in flight evens out.
void slump(State& state, const TickPlan& plan) {
  const State before = state;
  const int a = plan.slump_offset.x;
  const int b = plan.slump_offset.y;
  for_each_texel(Rect::of(state.size()), [&](Point at) {
    const Texel& own = before.at(at.x, at.y);
    if (own[kMarks] == 0) return;
    Texel& next = state.at(at.x, at.y);
    for (const Point step : {Point{a, b}, Point{-b, a}, Point{-a, -b}, Point{b, -a}}) {
      if (!inside({at.x + step.x, at.y + step.y}, state.size())) continue;
      const Texel& other = before.at(at.x + step.x, at.y + step.y);
      for (const Plane plane : {kResting, kMoving})
        next[plane] += slides(plane, other, own, plan) - slides(plane, own, other, plan);
    }
    next[kMarks] = own[kMarks] == kHeld ? kBrushedTicks : own[kMarks] - 1;
  });
}

// One sweep of the brush over one texel.
void touch(Texel& texel, Point at, const Contact& brush, const Rules& rules, uint32_t salt, Tally& tally) {
  const auto [along, across] = in_sweep(at, brush);
  if (!rules.wipe) texel[kMarks] = std::max(texel[kMarks], loose_ticks(along, across, brush));

  // Lifting by the chord that passed over the texel makes a pass lift the same at any speed.
  const int side = std::clamp(across >> 3, -2048, 2048);
  if (std::abs(side) == 2048) return;
  const int half_chord = 8 * static_cast<int>(floor_sqrt(2048 * 2048 - side * side));
  const int swept = std::min(along + half_chord, brush.length) - std::max(along - half_chord, 0);
  if (swept <= 0) return;

  const int noise = noise31(at.x, row_key(at.y, salt));
  const int bristle =
      ripple(side + 2048, brush.bristle_key) + ripple(side * 3 + 16384, brush.bristle_key) - 255;
  const int combed = (swept * (256 + ((bristle * rules.bristles) >> 9))) >> 8;
  const int lifted = std::min((combed * brush.bite + (noise >> 16)) >> 15, texel[kResting]);
  texel[kResting] -= lifted;
  if (rules.wipe) {
    tally.lost += lifted;
    return;
  }
  texel[kMoving] += lifted;

  // Unless the brush grips it all, the new velocity competes with the old by a lot weighted by mass.
  if (((noise >> 16) & 255) < brush.grip) {
    launch(texel, side, noise, 256, brush, rules);
    texel[kMarks] = kHeld;
  } else if ((((noise >> 24) * texel[kMoving]) >> 7) < lifted) {
    launch(texel, side, noise, brush.grip, brush, rules);
  }
}

// Part of the moving sand lands, less the loss, and the rest slows down.
void settle(Texel& texel, Point at, const Rules& rules, const TickPlan& plan, Tally& tally) {
  const int airborne = texel[kMoving];
  if (airborne == 0 || spills(texel, at, rules, tally)) return;

  // Fast sand skips, and sand in the brush is carried: a light load wholly, so a film brushes to zero.
  const int speed = speed_of(std::abs(texel[kVelocityX]), std::abs(texel[kVelocityY]));
  const int grounded = speed - share_of(std::max(speed - rules.skip_speed, 0), 65536 * 3 / 4);
  const bool held = texel[kMarks] == kHeld;
  const int distance = held ? share_of(grounded, 65536 / 3) : grounded + rules.landing_bias;
  const int carried = held ? std::min(airborne, kLightLoad) : 0;
  const int noise = noise16(at, plan.settle_salt());
  texel[kMoving] = speed < plan.stop_speed
                       ? 0
                       : carried + share_of(airborne - carried, still_flying(distance, rules), noise);

  const int landed = airborne - texel[kMoving];
  const bool lossy = texel[kResting] >= rules.loss_threshold;
  const int kept = lossy ? share_of(landed, rules.surviving_share, (noise * 0x6A5D) & 0xFFFF) : landed;
  texel[kResting] += kept;
  texel[kMarks] = std::max(texel[kMarks], std::min(kept / 2, kLooseTicks));
  for (const Plane plane : {kVelocityX, kVelocityY}) texel[plane] = slowed(texel[plane], rules.drag_keep);
  tally.lost += landed - kept;
  tally.moving += texel[kMoving];
}

}  // namespace sandsweep::sand::reference::heap
