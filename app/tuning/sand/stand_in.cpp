#include "app/tuning/sand/stand_in.hpp"

#include <array>
#include <cmath>

#include "sim/core/resample.hpp"

namespace sandsweep::tuning {
namespace {

ImagePoint centre_of_interest(const Preset& preset) {
  if (!preset.prizes.empty()) return {preset.prizes[0].x, preset.prizes[0].y};
  const ThicknessMap pile = preset.pile();
  ImagePoint sum;
  double mass = 0;
  for (int y = 0; y < pile.height(); ++y) {
    for (int x = 0; x < pile.width(); ++x) {
      sum = {sum.x + (x + 0.5) * pile.at(x, y), sum.y + (y + 0.5) * pile.at(x, y)};
      mass += pile.at(x, y);
    }
  }
  if (mass == 0) return {0.5, 0.5};
  return {sum.x / mass / pile.width(), sum.y / mass / pile.height()};
}

}  // namespace

Gesture stand_in_swipes(const Preset& preset) {
  constexpr std::array<double, kStandInSwipes> kLanes{0.01, -0.08, 0.09, -0.01};
  constexpr int kSwipeTicks = 24;
  constexpr int kPauseTicks = 12;
  const ImagePoint centre = centre_of_interest(preset);
  const Size canvas = preset.canvas();
  Gesture take;
  int tick = 0;
  double way = 1;
  for (const double lane : kLanes) {
    for (int step = 0; step <= kSwipeTicks; ++step) {
      const double share = static_cast<double>(step) / kSwipeTicks;
      const double along = way * 0.5 * (share * share * (3 - 2 * share) - 0.5);
      const double aside = lane - 0.25 * along + 0.5 * along * along;
      const Phase phase = step == 0 ? Phase::kDown : step == kSwipeTicks ? Phase::kUp : Phase::kMove;
      take.push_back(make_touch(static_cast<double>(tick++) / kTicksPerSecond, 0, phase,
                                centre.x + along * canvas.shorter() / canvas.width,
                                centre.y + aside * canvas.shorter() / canvas.height));
    }
    tick += kPauseTicks;
    way = -way;
  }
  return resample(take);
}

Gesture steady_brushing(const Preset& preset) {
  // In the canvas's shorter sides: across, aslant, down and back.
  constexpr std::array<ImagePoint, 5> kTurns{
      {{-0.35, -0.25}, {0.35, -0.2}, {-0.3, 0.2}, {-0.2, -0.35}, {0.35, 0.3}}};
  constexpr double kSidesASecond = 12.0 / 512 * kTicksPerSecond;
  const Size canvas = preset.canvas();
  const ImagePoint side{1.0 * canvas.shorter() / canvas.width, 1.0 * canvas.shorter() / canvas.height};
  const ImagePoint wanted = centre_of_interest(preset);
  const auto inside = [](double at, double reach) { return std::clamp(at, 0.4 * reach, 1 - 0.4 * reach); };
  Gesture take;
  double seconds = 0;
  ImagePoint last = kTurns.front();
  for (const ImagePoint& turn : kTurns) {
    seconds += std::hypot(turn.x - last.x, turn.y - last.y) / kSidesASecond;
    const Phase phase = take.empty() ? Phase::kDown : &turn == &kTurns.back() ? Phase::kUp : Phase::kMove;
    take.push_back(make_touch(seconds, 0, phase, inside(wanted.x, side.x) + turn.x * side.x,
                              inside(wanted.y, side.y) + turn.y * side.y));
    last = turn;
  }
  return resample(take);
}

}  // namespace sandsweep::tuning
