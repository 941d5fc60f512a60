#include "sim/sand/reference/passes.hpp"

namespace sandsweep::sand::reference::excavation {
namespace {

int loose_in(const Texel& texel) { return texel[kResting] - texel[kPacked]; }

void mark(Texel& texel, int stratum, int timer) { texel[kMarks] = marks_of(stratum, timer); }

// A lot over all the loose sand. The packed ground has a share too, so that a few grains do not recolour it.
int lot_over_loose(const Texel& texel, Point at, const Terrain& terrain, int noise) {
  const int film = std::min(texel[kPacked] - terrain.floor(at.x, at.y), kFilm);
  return share_of(loose_in(texel) + film, noise);
}

// A third of the excess goes, and at most half of the loose sand, as there are two neighbours. Each may fill
// a quarter of the room with resting sand, and another with moving sand.
int slides(const Texel& from, const Texel& to, const TickPlan& plan) {
  const int timer = std::max(timer_in(from[kMarks]), timer_in(to[kMarks]));
  if (timer == 0) return 0;
  const int limit =
      plan.slide_limits[static_cast<size_t>(stratum_in(from[kMarks])) + (timer > kWoken ? kMaxStrata : 0)];
  return std::min({share_of(std::max(from[kResting] - to[kResting] - limit, 0), 65536 / 3),
                   loose_in(from) / 2, room(to) / 4});
}

// Sand in flight evens out, so that it lands without lumps.
int evens(const Texel& from, const Texel& to) {
  if (to[kMoving] == 0) return 0;
  return std::min(share_of(std::max(from[kMoving] - to[kMoving], 0), 65536 / 3), room(to) / 4);
}

// Near an open edge, half goes of the loose sand that stands above a slope which ends there. Fresh sand
// evens out first.
void slide_off(Texel& texel, Point at, const Rules& rules, Tally& tally) {
  const int away = std::min({at.x, at.y, rules.canvas.width - 1 - at.x, rules.canvas.height - 1 - at.y});
  const int timer = timer_in(texel[kMarks]);
  if (!rules.open_edges || away >= rules.digging.edge_reach || timer == 0 || timer > kWoken) return;
  const int held = (away + 1) * rules.digging.edge_step[static_cast<size_t>(stratum_in(texel[kMarks]))];
  const int fallen = std::max(loose_in(texel) - held, 0) / 2;
  texel[kResting] -= fallen;
  tally.spilled += fallen;
}

// From 0 to 32768.
int triangle(const Wave& wave, int side, Point at, int bend) {
  return std::abs(
      static_cast<int16_t>(wave.by_side * side + wave.by_x * at.x + wave.by_y * at.y + wave.phase + bend));
}

// How deeply the bristles dig here, out of 256.
int furrowed(int side, Point at, const Contact& brush, int bristles) {
  const int bend = triangle(brush.furrows[0], side, at, 0);
  int sum = 0;
  for (int i = 1; i < 4; ++i) sum += triangle(brush.furrows[static_cast<size_t>(i)], side, at, i * bend) >> 8;
  return 256 + (((sum - 192) * bristles) >> 8);
}

// The square of a share of the brush's radius, which is 2048, out of 65536.
int squared(int distance) {
  const int share = std::min(std::abs(distance), 2047) << 5;
  return share_of(share, share);
}

// The lowest that this effort takes the packed ground. Each stratum that it meets may hold it up.
int dug_to(int packed, Point at, const Terrain& terrain, const Digging& digging, int effort, int noise) {
  int lowest = 0;
  int top = packed;
  for (size_t stratum = terrain.strata(); stratum-- > 0;) {
    const int bottom = stratum == 0 ? 0 : terrain.bottom(stratum, at.x, at.y);
    if (top > bottom) lowest = std::max(lowest, top - share_of(effort, digging.cut[stratum], noise));
    top = std::min(top, bottom);
  }
  return lowest;
}

// Away from the blower's path.
void puff(Texel& texel, int past, int side, int noise, const Contact& brush) {
  const int forward = past * 3 / 2 + (noise & 255) * 8 - 1020;
  const int sideways = side * 3 / 2 + ((noise >> 8) & 255) * 8 - 1020;
  const Point push = brush.velocity;
  const VelocityRange& range = brush.thrown;
  texel[kVelocityX] =
      std::clamp((push.x * forward - push.y * sideways + 2048) >> 12, range.min_x, range.max_x);
  texel[kVelocityY] =
      std::clamp((push.y * forward + push.x * sideways + 2048) >> 12, range.min_y, range.max_y);
}

void carry(Texel& texel, int stratum) {
  texel[kVelocityX] = with_bit(texel[kVelocityX], stratum);
  texel[kVelocityY] = with_bit(texel[kVelocityY], stratum >> 1);
}

}  // namespace

// Loose sand slides where the whole surface is too steep for it, and wakes what it meets.
void slump(State& state, const Terrain& terrain, const Rules& rules, const TickPlan& plan, Tally& tally) {
  const State before = state;
  for_each_texel(Rect::of(state.size()), [&](Point at) {
    const Texel& own = before.at(at.x, at.y);
    Texel& next = state.at(at.x, at.y);
    int timer = std::max(timer_in(own[kMarks]) - (plan.timers_run ? 1 : 0), 0);
    std::array<std::pair<int, int>, 2> arrivals{};
    for (const int way : {+1, -1}) {
      const Point there{at.x + way * plan.slump_offset.x, at.y + way * plan.slump_offset.y};
      if (!inside(there, state.size())) continue;
      const Texel& other = before.at(there.x, there.y);
      const int gained = slides(other, own, plan) - slides(own, other, plan);
      next[kResting] += gained;
      next[kMoving] += evens(other, own) - evens(own, other);
      if (gained != 0) timer = std::max(timer, timer_in(other[kMarks]) - kWakingCost);
      arrivals[way > 0 ? 0 : 1] = {std::max(gained, 0), stratum_in(other[kMarks])};
    }

    int stratum = stratum_in(own[kMarks]);
    if (next[kResting] < own[kResting] && loose_in(next) < kFilm && next[kPacked] > terrain.floor(at.x, at.y))
      stratum = terrain.stratum_under(next[kPacked], at.x, at.y);
    const int lot = lot_over_loose(next, at, terrain, noise16(at, plan.slide_salt()));
    if (lot < arrivals[0].first + arrivals[1].first)
      stratum = arrivals[lot < arrivals[0].first ? 0 : 1].second;
    mark(next, stratum, timer);
    slide_off(next, at, rules, tally);
  });
}

// One sweep of a tool over one texel. Its effort goes to the loose sand, and what is left to the packed.
void touch(Texel& texel, Point at, const Terrain& terrain, const Contact& brush, const Rules& rules,
           uint32_t salt, Tally& tally) {
  const Digging& digging = rules.digging;
  const auto [along, across] = in_sweep(at, brush);
  const int side = std::clamp(across >> 3, -2048, 2048);
  const int past = std::clamp((along - std::clamp(along, 0, brush.length)) >> 3, -2048, 2048);
  const bool blows = rules.tool == DigTool::kBlower;

  // A cubic that is close to a circle, and ends at 0.
  const int aside = squared(side);
  const int narrowing = share_of(aside, 32768 + share_of(aside, aside) / 2);
  const int half_chord = std::min(std::max(65280 - narrowing, 0) / 4, digging.blade);
  int swept = std::max(std::min(along + half_chord, brush.length) - std::max(along - half_chord, 0), 0);
  if (blows) swept += share_of(std::max(65280 - aside - squared(past), 0), kBlowerDwell);
  if (swept == 0) return;

  const int noise = noise31(at.x, row_key(at.y, salt));
  const int dither = (noise >> 16) * 2;
  const int combed = (swept * furrowed(side, at, brush, rules.bristles)) >> 8;
  const int effort = (combed * brush.bite + (noise >> 16)) >> 15;

  const int reach = terrain.floor(at.x, at.y) + share_of(terrain.shelter(at.x, at.y), digging.bridging);
  const bool takes_loose = ((noise >> 16) & 255) < brush.loose_grip;
  const int in_reach = takes_loose ? std::max(texel[kResting] - std::max(texel[kPacked], reach), 0) : 0;
  const int swept_up = std::min(in_reach, std::min(effort, digging.loose_share) * digging.loose_gain);
  const int left = std::max(effort - share_of(swept_up, digging.loose_share) - std::min(swept_up, 1), 0);
  const int packed =
      std::max(dug_to(texel[kPacked], at, terrain, digging, left, dither), std::min(texel[kPacked], reach));
  const int lifted = swept_up + texel[kPacked] - packed;

  // What is lifted is of the stratum at some depth in the cut.
  const int lot = (dither * 0x6A5D) & 0xFFFF;
  const int depth = share_of(lifted, lot);
  int top = stratum_in(texel[kMarks]);
  const int stratum =
      depth < swept_up ? top : terrain.stratum_under(texel[kPacked] - (depth - swept_up), at.x, at.y);
  texel[kResting] -= lifted;
  texel[kPacked] = packed;
  if (lifted > 0 && loose_in(texel) == 0) top = terrain.stratum_under(packed, at.x, at.y);
  mark(texel, top, std::max(timer_in(texel[kMarks]), lifted > 0 && !rules.wipe ? kWoken : 0));
  if (rules.wipe) {
    tally.lost += lifted;
    return;
  }
  texel[kMoving] += lifted;

  const bool wins = share_of(texel[kMoving], (dither * 0x3B2F) & 0xFFFF) < lifted;
  const int flying = wins ? stratum : stratum_in(texel[kVelocityX], texel[kVelocityY]);
  const bool gripped = ((noise >> 16) & 255) < brush.grip;
  if (blows) {
    puff(texel, past & ~1, side & ~1, noise, brush);
  } else if (gripped || wins) {
    launch(texel, side, noise, gripped ? 256 : brush.grip, brush, rules);
  }
  carry(texel, flying);
}

// Part of the moving sand lands, less the loss, and the rest slows down. A wall of floor stops what heads
// into it.
void settle(Texel& texel, Point at, const Terrain& terrain, const Rules& rules, const TickPlan& plan,
            Tally& tally) {
  const int airborne = texel[kMoving];
  if (airborne == 0 || spills(texel, at, rules, tally)) return;
  const Digging& digging = rules.digging;
  const int stratum = stratum_in(texel[kVelocityX], texel[kVelocityY]);
  for (const Plane plane : {kVelocityX, kVelocityY}) {
    Point ahead = at;
    (plane == kVelocityX ? ahead.x : ahead.y) += texel[plane] < 0 ? -digging.wall_reach : digging.wall_reach;
    const int rise = inside(ahead, rules.canvas) ? terrain.floor(ahead.x, ahead.y) - texel[kResting] : 0;
    if (rise > digging.wall_rise + (std::abs(texel[plane]) >> 3) * digging.wall_gain) texel[plane] = 0;
  }

  const int speed = speed_of(std::abs(texel[kVelocityX]), std::abs(texel[kVelocityY]));
  const int distance = std::min(speed, rules.skip_speed) + rules.landing_bias;
  const int noise = noise16(at, plan.settle_salt());
  const bool stops = speed < plan.stop_speed || airborne < kLeastFlight;
  texel[kMoving] = stops ? 0 : share_of(airborne, still_flying(distance, rules), noise);

  const int landed = airborne - texel[kMoving];
  const bool lossy = texel[kResting] - terrain.floor(at.x, at.y) >= rules.loss_threshold;
  const int kept = lossy ? share_of(landed, rules.surviving_share, (noise * 0x6A5D) & 0xFFFF) : landed;
  texel[kResting] += kept;
  const bool covers = lot_over_loose(texel, at, terrain, (noise * 0x3B2F) & 0xFFFF) < kept;
  mark(texel, covers ? stratum : stratum_in(texel[kMarks]),
       std::max(timer_in(texel[kMarks]), std::min(kept, plan.landed_timer)));
  for (const Plane plane : {kVelocityX, kVelocityY})
    texel[plane] = slowed(texel[plane], digging.drag_keep[static_cast<size_t>(stratum)]);
  carry(texel, stratum);
  tally.lost += landed - kept;
  tally.moving += texel[kMoving];
}

}  // namespace sandsweep::sand::reference::excavation
