#include "app/tuning/sweeps/take.hpp"

#include <array>
#include <cmath>

#include "sim/core/resample.hpp"
#include "sim/water/cost.hpp"
#include "sim/water/projection.hpp"

namespace sandsweep::tuning {
namespace {

water::ImagePoint centre_of_interest(const Preset& preset) {
  if (!preset.prizes.empty()) return {preset.prizes[0].x, preset.prizes[0].y};
  const ThicknessMap& pile = preset.thickness;
  water::ImagePoint sum;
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

Gesture stand_in_take(const Preset& preset) {
  if (preset.settings.water) return {};
  constexpr std::array<double, kStandInSwipes> kLanes{0.01, -0.08, 0.09, -0.01};
  constexpr int kSwipeTicks = 24;
  constexpr int kPauseTicks = 12;
  const water::ImagePoint centre = centre_of_interest(preset);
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

int64_t nominal_length(const Settings& settings, const Gesture& take) {
  return std::max(take.empty() ? 0 : tick_at(take.back().micros) + 1,
                  settings.water ? water::last_tick(settings.water->physics) : 0);
}

std::vector<FingerMark> finger_marks(const Player& player, Size picture) {
  std::vector<FingerMark> marks;
  if (!player.tracker().touching()) return marks;
  for (const Sweep& sweep : player.tracker().sweeps()) {
    const water::ImagePoint at{static_cast<double>(sweep.to.x) / kCanvasSpan,
                               static_cast<double>(sweep.to.y) / kCanvasSpan};
    const auto& scene = player.settings().water;
    if (!scene) {
      const sand::Rules rules(player.settings().physics, player.size(), player.tool());
      marks.push_back({at.x * picture.width, at.y * picture.height,
                       rules.radius / 256.0 * picture.width / player.size().width});
      continue;
    }
    const Vec3 tank = scene->physics.tank;
    const water::Projection projection(scene->look.camera, tank,
                                       static_cast<double>(picture.width) / picture.height);
    const Vec3 tip{at.x * tank.x, water::surface_level(player.particles().y, tank), at.y * tank.z};
    const auto middle = projection.project(tip);
    const auto rim = projection.project(tip + projection.right * water::finger_radius(scene->physics));
    if (middle && rim) {
      marks.push_back({middle->x * picture.width, middle->y * picture.height,
                       std::abs(rim->x - middle->x) * picture.width});
    }
  }
  return marks;
}

}  // namespace sandsweep::tuning
