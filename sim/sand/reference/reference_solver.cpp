#include "sim/sand/reference/reference_solver.hpp"

#include <cstdlib>

#include "sim/core/integer_math.hpp"

// docs/sand.md gives the reasons. Every shift and rounding here is part of the method.
namespace sandsweep::sand {
namespace {

using enum Plane;
using Texel = PlaneValues;
using State = Grid<Texel>;

template <typename Visit>
void for_each_texel(const Rect& rect, const Visit& visit) {
  for (int y = rect.top; y < rect.bottom; ++y) {
    for (int x = rect.left; x < rect.right; ++x) visit(Point{x, y});
  }
}

bool inside(Point at, Size canvas) {
  return at.x >= 0 && at.y >= 0 && at.x < canvas.width && at.y < canvas.height;
}

int room(const Texel& texel) { return kMaxThickness - texel.thickness(); }
int sign(int value) { return value < 0 ? -1 : value > 0 ? 1 : 0; }

// Shares are out of 65536. With noise they round by chance, which keeps small amounts right on average.
int share_of(int value, int share, int noise = 0) {
  return static_cast<int>((int64_t{value} * share + noise) >> 16);
}

int noise16(Point at, uint32_t salt) {
  const uint32_t value = (static_cast<uint32_t>(at.x * 0x9E37 + at.y * 0x7A4D) + salt) & 0xFFFF;
  return static_cast<int>(((value ^ (value >> 7)) * 0xB5A3) & 0xFFFF);
}

int noise31(int place, uint32_t key) {
  return static_cast<int>(mix32(static_cast<uint32_t>(place) + key) >> 1);
}

// Smooth noise from 0 to 255 along `place`, with knots 256 apart.
int ripple(int place, uint32_t key) {
  const int left = noise31(place >> 8, key) >> 23;
  const int right = noise31(place >> 8, key + 1) >> 23;
  const int between = place & 255;
  return left + (((right - left) * ((between * between * (768 - 2 * between)) >> 16)) >> 8);
}

// ---- 1. Slump ----

// What slides from one loose texel to another. A fifth of the excess goes, so that four neighbours cannot
// empty a texel, and at most an eighth of the room, so that they cannot overfill one.
int slides(Plane plane, const Texel& from, const Texel& to, const TickPlan& plan) {
  if (from[kLoose] == 0 || to[kLoose] == 0) return 0;
  int excess = from[plane] - to[plane];
  if (plane == kResting) {
    // The brush holds back the walls of its trench.
    if (from[kLoose] == kHeld || to[kLoose] == kHeld) return 0;
    const bool fresh = std::max(from[kLoose], to[kLoose]) > kBrushedTicks;
    excess -= fresh ? plan.fresh_slump_limit : plan.slump_limit;
  } else if (to[kMoving] == 0) {
    return 0;
  }
  return std::min(share_of(std::max(excess, 0), 65536 / 5), room(to) / 8);
}

// Loose slopes relax to the angle of repose, and sand in flight evens out.
void slump(State& state, const TickPlan& plan) {
  const State before = state;
  const int a = plan.slump_offset.x;
  const int b = plan.slump_offset.y;
  for_each_texel(Rect::of(state.size()), [&](Point at) {
    const Texel& own = before.at(at.x, at.y);
    if (own[kLoose] == 0) return;
    Texel& next = state.at(at.x, at.y);
    for (const Point step : {Point{a, b}, Point{-b, a}, Point{-a, -b}, Point{b, -a}}) {
      if (!inside({at.x + step.x, at.y + step.y}, state.size())) continue;
      const Texel& other = before.at(at.x + step.x, at.y + step.y);
      for (const Plane plane : {kResting, kMoving})
        next[plane] += slides(plane, other, own, plan) - slides(plane, own, other, plan);
    }
    next[kLoose] = own[kLoose] == kHeld ? kBrushedTicks : own[kLoose] - 1;
  });
}

// ---- 2. Contact and spread ----

// Lifted sand takes the brush's velocity, turned by up to θ: by a plough away from the centre line, and by
// chance. `side` runs from -2048 to 2048 across the brush, and `effort` is out of 256.
void launch(Texel& texel, int side, int noise, int effort, const Contact& brush, const Rules& rules) {
  const int lean = 2 * side + (noise & 255) * 14 - 1785;
  const int turn = (std::min(std::abs(lean), 4096) * rules.theta) >> 12;
  const int gain = ((kLeastThrow + ((((noise >> 8) & 255) * kThrowSpread) >> 8)) * effort) >> 8;
  const int forward = (cosine(turn) * gain) >> 8;
  const int sideways = sign(lean) * ((sine(turn) * gain) >> 8);

  const int rim = std::clamp(std::abs(side) - 1280, 0, 512);
  const Point push{brush.velocity.x + ((brush.flick.x * rim + 256) >> 9),
                   brush.velocity.y + ((brush.flick.y * rim + 256) >> 9)};
  const VelocityRange& range = brush.thrown;
  texel[kVelocityX] =
      std::clamp((push.x * forward - push.y * sideways + 2048) >> 12, range.min_x, range.max_x);
  texel[kVelocityY] =
      std::clamp((push.y * forward + push.x * sideways + 2048) >> 12, range.min_y, range.max_y);
}

// Sand near the brush is left loose for longer the nearer it is.
int loose_ticks(int along, int across, const Contact& brush) {
  const int past_end = std::clamp((along - std::clamp(along, 0, brush.length)) >> 4, -4096, 4096);
  const int aside = std::clamp(across >> 4, -4096, 4096);
  const int closeness = std::max(brush.halo * brush.halo - past_end * past_end - aside * aside, 0);
  return std::min(((closeness >> 8) * brush.halo_gain) >> 16, kBrushedTicks);
}

// One sweep of the brush over one texel.
void touch(Texel& texel, Point at, const Contact& brush, const Rules& rules, uint32_t salt, Tally& tally) {
  const Point offset{at.x * 16 + 8 - brush.origin.x, at.y * 16 + 8 - brush.origin.y};
  const int along = (offset.x * brush.axis.x + offset.y * brush.axis.y) >> brush.shift;
  const int across = (offset.y * brush.axis.x - offset.x * brush.axis.y) >> brush.shift;
  if (!rules.wipe) texel[kLoose] = std::max(texel[kLoose], loose_ticks(along, across, brush));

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
    texel[kLoose] = kHeld;
  } else if ((((noise >> 24) * texel[kMoving]) >> 7) < lifted) {
    launch(texel, side, noise, brush.grip, brush, rules);
  }
}

// The gust lifts more of the sand the deeper it lies behind its ragged front, and thins what flies.
void blow(Texel& texel, Point at, const Gust& gust, uint32_t salt, Tally& tally) {
  const Point spans{(at.x * gust.scale.x) >> 8, (at.y * gust.scale.y) >> 8};
  const int streak = ripple(spans.y * 3, gust.key + 64);
  const int lag = (spans.y >> 2) + 2 * ripple(spans.y >> 1, gust.key) + streak;
  const int depth = std::clamp((gust.front - spans.x - lag) >> 2, 0, 256);
  if (depth == 0) return;

  const int noise = noise31(at.x, row_key(at.y, ~salt));
  const int lifted = (texel[kResting] * depth + (noise & 255)) >> 8;
  const int airborne = texel[kMoving] + lifted;
  texel[kResting] -= lifted;
  texel[kMoving] = (airborne * std::min(2 * (256 - depth), gust.speed == 0 ? 0 : 208)) >> 8;
  tally.lost += airborne - texel[kMoving];

  const int eddy = ripple((spans.x >> 1) + spans.y, gust.key + 256);
  texel[kVelocityX] = ((256 - (streak >> 2) - ((noise >> 8) & 63)) * gust.speed) >> 8;
  texel[kVelocityY] = (((eddy >> 1) + ((noise >> 16) & 63) - 64) * gust.speed) >> 8;
  texel[kLoose] = texel[kMoving] > 0 ? kHeld : 0;
}

// ---- 3. Flow ----

// The hops at one level, along one axis.
struct Hop {
  const State& before;
  int level;
  int velocity_bits;
  bool down;

  [[nodiscard]] Point moved(Point at, int strides) const {
    (down ? at.y : at.x) += strides * stride_of(level);
    return at;
  }

  // How much the texel at `from` sends over this signed number of strides.
  [[nodiscard]] int packet(Point from, int strides) const {
    const Point to = moved(from, strides);
    if (!inside(from, before.size()) || !inside(to, before.size())) return 0;
    const Texel& sender = before.at(from.x, from.y);
    if (sender[kMoving] == 0) return 0;

    // This level carries out the speed that the shorter strides cannot, as far as the border allows.
    int most_strides = kMostStrides;
    while (!inside(moved(from, sign(strides) * most_strides), before.size())) --most_strides;
    const int span = stride_of(level) << velocity_bits;
    const int velocity = sender[down ? kVelocityY : kVelocityX];
    const int speed =
        std::clamp(sign(strides) * velocity - hop_threshold(level, velocity_bits), 0, most_strides * span);

    // A speed between two whole numbers of strides splits the sand between them, so the mean is exact.
    const int farthest = (speed + span - 1) / span;
    const int behind = sender[kMoving] * (farthest * span - speed) / span;
    int amount = 0;
    if (std::abs(strides) == farthest) amount = sender[kMoving] - behind;
    if (std::abs(strides) == farthest - 1) amount = behind;
    // Each of a texel's six senders may fill a sixth of its room.
    return std::min(amount, share_of(room(before.at(to.x, to.y)), 65536 / 6));
  }
};

void flow(State& state, const Rules& rules, int level, bool down, uint32_t salt) {
  constexpr std::array kStrides{1, 2, 3, -1, -2, -3};
  const State before = state;
  const Hop hop{before, level, rules.velocity_bits, down};
  for_each_texel(Rect::of(state.size()), [&](Point at) {
    Texel& next = state.at(at.x, at.y);
    for (const int strides : kStrides)
      next[kMoving] += hop.packet(hop.moved(at, -strides), strides) - hop.packet(at, strides);
    if (next[kMoving] == 0) return;

    // The texel takes one packet's velocity, or keeps its own, by a lot weighted by mass.
    int lot = share_of(next[kMoving], noise16(at, salt));
    for (const int strides : kStrides) {
      const Point from = hop.moved(at, -strides);
      lot -= hop.packet(from, strides);
      if (lot >= 0) continue;
      for (const Plane plane : {kVelocityX, kVelocityY}) next[plane] = before.at(from.x, from.y)[plane];
      break;
    }
  });
}

// ---- 4. Drift ----

// The share that stays in flight: exp(-x), where x is distance ÷ 2σ², as (1 - x ÷ 4)⁴.
int still_flying(int distance, const Rules& rules) {
  const int root = 65535 - share_of(std::min(distance, rules.landing_reach), rules.landing_rate);
  const int square = share_of(root, root);
  return share_of(square, square);
}

// Part of the moving sand lands, less the loss, and the rest slows down.
void settle(Texel& texel, Point at, const Rules& rules, const TickPlan& plan, Tally& tally) {
  const int airborne = texel[kMoving];
  if (airborne == 0) return;
  const Point heading{at.x + sign(texel[kVelocityX]), at.y + sign(texel[kVelocityY])};
  if (rules.open_edges && !inside(heading, rules.canvas)) {
    tally.spilled += airborne;
    texel[kMoving] = 0;
    return;
  }

  // Fast sand skips, and sand in the brush is carried: a light load wholly, so a film brushes to zero.
  const int speed = speed_of(std::abs(texel[kVelocityX]), std::abs(texel[kVelocityY]));
  const int grounded = speed - share_of(std::max(speed - rules.skip_speed, 0), 65536 * 3 / 4);
  const bool held = texel[kLoose] == kHeld;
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
  texel[kLoose] = std::max(texel[kLoose], std::min(kept / 2, kLooseTicks));
  for (const Plane plane : {kVelocityX, kVelocityY}) texel[plane] = slowed(texel[plane], rules.drag_keep);
  tally.lost += landed - kept;
  tally.moving += texel[kMoving];
}

}  // namespace

void ReferenceSolver::step(const Rules& rules, const TickPlan& plan) {
  const Rect canvas = Rect::of(rules.canvas);
  const uint32_t salt = plan.contact_salt();
  Tally tally{.tick = plan.tick};

  slump(state_, plan);
  for (const Contact& brush : plan.contacts())
    for_each_texel(brush.box, [&](Point at) { touch(state_.at(at.x, at.y), at, brush, rules, salt, tally); });
  for_each_texel({0, 0, plan.gust.reach, canvas.bottom},
                 [&](Point at) { blow(state_.at(at.x, at.y), at, plan.gust, salt, tally); });
  for (int level = rules.level_count - 1; level >= 0; --level) {
    flow(state_, rules, level, false, plan.flow_salt(level, 0));
    flow(state_, rules, level, true, plan.flow_salt(level, 1));
  }
  for_each_texel(canvas, [&](Point at) { settle(state_.at(at.x, at.y), at, rules, plan, tally); });

  for_each_texel(canvas, [&](Point at) {
    const uint8_t prizes = fixed_.mask.at(at.x, at.y);
    if (prizes == 0 || state_.at(at.x, at.y).thickness() >= rules.clear_below) return;
    ++tally.uncovered.whole;
    for_each_bit(prizes, [&](int prize) { ++tally.uncovered.by_prize[static_cast<size_t>(prize)]; });
  });
  tallies_.push_back(tally);
}

void ReferenceSolver::write(const Rect& rect, const ChangingPlanes& planes) {
  for_each_texel(rect,
                 [&](Point at) { state_.at(at.x, at.y) = planes.at(at.x - rect.left, at.y - rect.top); });
}

void ReferenceSolver::read(const Rect& rect, ChangingPlanes& planes) {
  planes.reshape({rect.width(), rect.height()});
  for_each_texel(rect,
                 [&](Point at) { planes.set(at.x - rect.left, at.y - rect.top, state_.at(at.x, at.y)); });
}

std::optional<Tally> ReferenceSolver::collect(bool /*wait*/) {
  if (tallies_.empty()) return std::nullopt;
  const Tally oldest = tallies_.front();
  tallies_.pop_front();
  return oldest;
}

}  // namespace sandsweep::sand
