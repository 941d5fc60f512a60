#include "app/authoring/sand/new_dig.hpp"

#include <algorithm>
#include <cmath>

#include "app/authoring/document/edits.hpp"
#include "app/authoring/document/prize_edits.hpp"
#include "presets/format/sand/format.hpp"
#include "sim/core/pose.hpp"
#include "sim/core/stretch.hpp"
#include "sim/sand/terrain/terrain.hpp"

namespace sandsweep {
namespace {

constexpr double kUpgradedLoss = 0.97;
constexpr double kUpgradedRelight = 0.35;
constexpr double kLeastRelief = 0.15;
// Under less sand than this, the prize shows between the grains.
constexpr double kOpaqueCover = 0.15;

// As tall as the pile has room for, where `cover` must stay over it. Sinking is the last resort, since a
// hollow fills with sand that was not painted, and so it is only for a prize of which nothing shows.
void fit_under(const ThicknessMap& pile, double cover, Prize& prize) {
  struct Spot {
    double height;
    double room;
  };
  std::vector<Spot> spots;
  bool shows = false;
  const Pose pose(prize, pile.size());
  const Rect area = pose.texels().clipped(Rect::of(pile.size()));
  for (int y = area.top; y < area.bottom; ++y) {
    for (int x = area.left; x < area.right; ++x) {
      const ImagePoint at = pose.in_picture(x + 0.5, y + 0.5);
      if (opacity_on(prize, at).value_or(0) == 0) continue;
      const double room = pile.at(x, y) / 65535.0 - cover;
      shows = shows || room < 0;
      if (room >= 0) spots.push_back({level_at(*prize.height, at) / 65535, room});
    }
  }
  double tallest = spots.empty() ? kLeastRelief : prize.relief;
  for (const Spot& spot : spots) {
    if (spot.height * tallest > spot.room) tallest = spot.room / spot.height;
  }
  prize.relief = std::max(std::floor(tallest * 100 + 1e-6) / 100, kLeastRelief);
  if (shows) return;
  double depth = 0;
  for (const Spot& spot : spots) depth = std::max(depth, spot.height * prize.relief - spot.room);
  prize.depth = std::ceil(depth * 100) / 100;
}

// What must be added to the pile for its sand to lie over the solid prizes as it did over the flat ones: as
// thin as it was where they showed, and at least `cover` thick elsewhere.
TiledMap drape_over(const Document& document, const ThicknessMap& pile, double cover) {
  const std::vector<Prize> prizes = document.shown_prizes();
  const sand::Terrain terrain({.lowest = pile, .prizes = prizes}, sand_of(document.settings).physics);
  ThicknessMap drape(pile.size());
  for (int y = 0; y < pile.height(); ++y) {
    for (int x = 0; x < pile.width(); ++x) {
      const double had = pile.at(x, y) / 65535.0;
      const double rise = static_cast<double>(terrain.floor(x, y) - terrain.datum()) / sand::kUnitThickness;
      const double lacking = rise + std::min(had, cover) - had;
      if (had > 0 && lacking > 1.0 / sand::kUnitThickness)
        drape.at(x, y) = static_cast<uint16_t>(std::lround(std::min(lacking, 1.0) * 65535));
    }
  }
  return TiledMap(drape);
}

}  // namespace

Settings new_dig_settings() {
  sand::Parameters dig;
  dig.physics.model = 2;
  dig.physics.loss = 1;
  // Sand that never vanishes is thrown again and again. A smaller brush and shorter, narrower throws keep
  // that inside the budget.
  dig.physics.brush_radius = 0.075;
  dig.physics.drag = 0.32;
  dig.physics.theta = 28;
  Settings settings{dig};
  settings.reveal.complete = 0.9;
  return settings;
}

bool can_upgrade(const Document& document) {
  return std::holds_alternative<sand::Parameters>(document.settings.medium) && !has_floor(document.settings);
}

void upgrade(Document& document, std::string layer_name) {
  sand::Physics& physics = sand_of(document.settings).physics;
  physics.model = 2;
  physics.loss = std::max(physics.loss, kUpgradedLoss);
  const ThicknessMap pile = document.flat(0);
  const double cover = std::max(kOpaqueCover, 1.5 * document.settings.reveal.clear_below);
  for (Prize& prize : document.prizes) {
    inflate(prize);
    prize.relight = kUpgradedRelight;
    fit_under(pile, cover, prize);
  }
  TiledMap drape = drape_over(document, pile, cover);
  if (!drape.untouched() && document.layers.size() < kMaxLayers)
    add_layer(document, {std::move(layer_name), std::move(drape)});
}

}  // namespace sandsweep
