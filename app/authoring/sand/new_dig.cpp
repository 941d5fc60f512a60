#include "app/authoring/sand/new_dig.hpp"

#include <algorithm>
#include <cmath>

#include "app/authoring/document/prize_edits.hpp"
#include "presets/format/sand/format.hpp"
#include "sim/core/pose.hpp"
#include "sim/core/stretch.hpp"

namespace sandsweep {
namespace {

constexpr double kUpgradedLoss = 0.97;
constexpr double kUpgradedRelight = 0.35;
constexpr double kLeastRelief = 0.15;
// Under less sand than this, the prize shows between the grains.
constexpr double kOpaqueCover = 0.15;

// As tall as the pile has room for. Sinking is the last resort, since a hollow fills with sand that was not
// painted.
void fit_under(const ThicknessMap& pile, double clear_below, Prize& prize) {
  struct Spot {
    double height;
    double room;
  };
  std::vector<Spot> covered;
  const Pose pose(prize, pile.size());
  const Rect area = pose.texels().clipped(Rect::of(pile.size()));
  for (int y = area.top; y < area.bottom; ++y) {
    for (int x = area.left; x < area.right; ++x) {
      const ImagePoint at = pose.in_picture(x + 0.5, y + 0.5);
      const double thickness = pile.at(x, y) / 65535.0;
      if (thickness < clear_below || std::min(at.x, at.y) < 0 || std::max(at.x, at.y) >= 1) continue;
      covered.push_back({level_at(*prize.height, at) / 65535,
                         std::max(thickness - std::max(kOpaqueCover, 1.5 * clear_below), 0.0)});
    }
  }
  double tallest = prize.relief;
  for (const Spot& spot : covered) {
    if (spot.height * tallest > spot.room) tallest = spot.room / spot.height;
  }
  prize.relief = std::max(std::floor(tallest * 100 + 1e-6) / 100, kLeastRelief);
  double depth = 0;
  for (const Spot& spot : covered) depth = std::max(depth, spot.height * prize.relief - spot.room);
  prize.depth = std::ceil(depth * 100) / 100;
}

}  // namespace

Settings new_dig_settings() {
  sand::Parameters dig;
  dig.physics.model = 2;
  dig.physics.loss = 1;
  // Sand that never vanishes is thrown again and again. Shorter, narrower throws keep that inside the budget.
  dig.physics.drag = 0.32;
  dig.physics.theta = 28;
  Settings settings{dig};
  settings.reveal.complete = 0.9;
  return settings;
}

bool can_upgrade(const Document& document) {
  return std::holds_alternative<sand::Parameters>(document.settings.medium) && !has_floor(document.settings);
}

void upgrade(Document& document) {
  sand::Physics& physics = sand_of(document.settings).physics;
  physics.model = 2;
  physics.loss = std::max(physics.loss, kUpgradedLoss);
  const ThicknessMap pile = document.flat(0);
  for (Prize& prize : document.prizes) {
    inflate(prize);
    prize.relight = kUpgradedRelight;
    fit_under(pile, document.settings.reveal.clear_below, prize);
  }
}

}  // namespace sandsweep
