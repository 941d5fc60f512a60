#pragma once

#include <cstdlib>
#include <utility>

#include "sim/core/integer_noise.hpp"
#include "sim/sand/solver.hpp"

// What both models' passes share. docs/sand.md gives the reasons. Every shift and rounding is part of the
// method.
namespace sandsweep::sand::reference {

using enum Plane;
using Texel = PlaneValues;
using State = Grid<Texel>;

template <typename Visit>
void for_each_texel(const Rect& rect, const Visit& visit) {
  for (int y = rect.top; y < rect.bottom; ++y) {
    for (int x = rect.left; x < rect.right; ++x) visit(Point{x, y});
  }
}

inline bool inside(Point at, Size canvas) {
  return at.x >= 0 && at.y >= 0 && at.x < canvas.width && at.y < canvas.height;
}

inline int room(const Texel& texel) { return kMaxThickness - texel.height(); }
inline int sign(int value) { return value < 0 ? -1 : value > 0 ? 1 : 0; }

// Shares are out of 65536. With noise they round by chance, which keeps small amounts right on average.
inline int share_of(int value, int share, int noise = 0) {
  return static_cast<int>((int64_t{value} * share + noise) >> 16);
}

inline int noise16(Point at, uint32_t salt) {
  const uint32_t value = (static_cast<uint32_t>(at.x * 0x9E37 + at.y * 0x7A4D) + salt) & 0xFFFF;
  return static_cast<int>(((value ^ (value >> 7)) * 0xB5A3) & 0xFFFF);
}

// Where a texel lies along a sweep and across it, when the brush's radius is kBrushRadius.
inline Point in_sweep(Point at, const Contact& brush) {
  const Point offset{at.x * 16 + 8 - brush.origin.x, at.y * 16 + 8 - brush.origin.y};
  return {(offset.x * brush.axis.x + offset.y * brush.axis.y) >> brush.shift,
          (offset.y * brush.axis.x - offset.x * brush.axis.y) >> brush.shift};
}

// Lifted sand takes the brush's velocity, turned by up to θ: by a plough away from the centre line, and by
// chance. `side` runs from -2048 to 2048 across the brush, and `effort` is out of 256.
inline void launch(Texel& texel, int side, int noise, int effort, const Contact& brush, const Rules& rules) {
  const int lean = 2 * side + (noise & 255) * 14 - 1785;
  const int turn = (std::min(std::abs(lean), 4096) * rules.theta) >> 12;
  const int gain = ((kLeastThrow + ((((noise >> 8) & 255) * brush.throw_spread) >> 8)) * effort) >> 8;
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

// The share that stays in flight: exp(-x), where x is distance ÷ 2σ², as (1 - x ÷ 4)⁴.
inline int still_flying(int distance, const Rules& rules) {
  const int root = 65535 - share_of(std::min(distance, rules.landing_reach), rules.landing_rate);
  const int square = share_of(root, root);
  return share_of(square, square);
}

// Hops stop at the border, so sand on its way out ends on the last texel.
inline bool spills(Texel& texel, Point at, const Rules& rules, Tally& tally) {
  const Point heading{at.x + sign(texel[kVelocityX]), at.y + sign(texel[kVelocityY])};
  if (!rules.open_edges || inside(heading, rules.canvas)) return false;
  tally.spilled += std::exchange(texel[kMoving], 0);
  return true;
}

void flow(State& state, const Rules& rules, int level, bool down, uint32_t salt);

// Model 1.
namespace heap {
void slump(State& state, const TickPlan& plan);
void touch(Texel& texel, Point at, const Contact& brush, const Rules& rules, uint32_t salt, Tally& tally);
void settle(Texel& texel, Point at, const Rules& rules, const TickPlan& plan, Tally& tally);
}  // namespace heap

// Model 2. The pick's tap is in sim/sand/tap.hpp.
namespace excavation {
void slump(State& state, const Terrain& terrain, const Rules& rules, const TickPlan& plan, Tally& tally);
void touch(Texel& texel, Point at, const Terrain& terrain, const Contact& brush, const Rules& rules,
           uint32_t salt, Tally& tally);
void settle(Texel& texel, Point at, const Terrain& terrain, const Rules& rules, const TickPlan& plan,
            Tally& tally);
}  // namespace excavation

}  // namespace sandsweep::sand::reference
