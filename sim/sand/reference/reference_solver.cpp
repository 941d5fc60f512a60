#include "sim/sand/reference/reference_solver.hpp"

#include "sim/sand/reference/passes.hpp"
#include "sim/sand/tap.hpp"

namespace sandsweep::sand {

using namespace reference;

namespace {

// The gust lifts more of the sand the deeper it lies behind its ragged front, and thins what flies.
void blow(Texel& texel, Point at, const Terrain& terrain, const Gust& gust, uint32_t salt, Tally& tally) {
  const Point spans{(at.x * gust.scale.x) >> 8, (at.y * gust.scale.y) >> 8};
  const int streak = ripple(spans.y * 3, gust.key + 64);
  const int lag = (spans.y >> 2) + 2 * ripple(spans.y >> 1, gust.key) + streak;
  const int depth = std::clamp((gust.front - spans.x - lag) >> 2, 0, 256);
  if (depth == 0) return;

  const int noise = noise31(at.x, row_key(at.y, ~salt));
  const int lifted = ((texel[kResting] - terrain.floor(at.x, at.y)) * depth + (noise & 255)) >> 8;
  const int airborne = texel[kMoving] + lifted;
  texel[kResting] -= lifted;
  texel[kMoving] = (airborne * std::min(2 * (256 - depth), gust.speed == 0 ? 0 : 208)) >> 8;
  tally.lost += airborne - texel[kMoving];

  const int eddy = ripple((spans.x >> 1) + spans.y, gust.key + 256);
  texel[kVelocityX] = ((256 - (streak >> 2) - ((noise >> 8) & 63)) * gust.speed) >> 8;
  texel[kVelocityY] = (((eddy >> 1) + ((noise >> 16) & 63) - 64) * gust.speed) >> 8;
  if (!terrain.excavated()) {
    texel[kMarks] = texel[kMoving] > 0 ? kHeld : 0;
    return;
  }
  const int stratum = stratum_in(texel[kMarks]);
  texel[kVelocityX] = with_bit(texel[kVelocityX], stratum);
  texel[kVelocityY] = with_bit(texel[kVelocityY], stratum >> 1);
  texel[kMarks] = marks_of(stratum, 0);
  texel[kPacked] = std::min(texel[kPacked], texel[kResting]);
}

}  // namespace

void ReferenceSolver::step(const Rules& rules, const TickPlan& plan) {
  const Rect canvas = Rect::of(rules.canvas);
  const uint32_t salt = plan.contact_salt();
  Tally tally{.tick = plan.tick};
  const auto over = [&](const Rect& rect, const auto& pass) {
    for_each_texel(rect, [&](Point at) { pass(state_.at(at.x, at.y), at); });
  };

  rules.excavates ? excavation::slump(state_, terrain(), rules, plan, tally) : heap::slump(state_, plan);
  for (const Tap& tap : plan.taps()) {
    over(tap.box, [&](Texel& texel, Point at) {
      tally.lost += strike(texel, at, Pieces(tap).at(at), tap, terrain(), rules.wipe, salt);
    });
  }
  for (const Contact& brush : plan.contacts()) {
    over(brush.box, [&](Texel& texel, Point at) {
      rules.excavates ? excavation::touch(texel, at, terrain(), brush, rules, salt, tally)
                      : heap::touch(texel, at, brush, rules, salt, tally);
    });
  }
  over({0, 0, plan.gust.reach, canvas.bottom},
       [&](Texel& texel, Point at) { blow(texel, at, terrain(), plan.gust, salt, tally); });
  for (int level = rules.level_count - 1; level >= 0; --level) {
    flow(state_, rules, level, false, plan.flow_salt(level, 0));
    flow(state_, rules, level, true, plan.flow_salt(level, 1));
  }
  over(canvas, [&](Texel& texel, Point at) {
    rules.excavates ? excavation::settle(texel, at, terrain(), rules, plan, tally)
                    : heap::settle(texel, at, rules, plan, tally);
  });

  for_each_texel(canvas, [&](Point at) {
    const uint16_t prizes = mask_.at(at.x, at.y);
    const int unsheltered =
        state_.at(at.x, at.y).height() - terrain().floor(at.x, at.y) - terrain().shelter(at.x, at.y);
    if (prizes == 0 || unsheltered >= rules.clear_below) return;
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
