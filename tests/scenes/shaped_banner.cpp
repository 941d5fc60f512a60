#include "tests/scenes/shaped_banner.hpp"

#include <cmath>

#include "app/authoring/banner/new_banner.hpp"

namespace sandsweep::scenes {
namespace {

// The picture runs from -1 to 1 each way.
bool in_shape(std::string_view shape, double x, double y, double stout) {
  const double radius = std::hypot(x, y);
  if (shape == "ring") return radius < 0.95 && radius > 0.95 - 0.18 * stout;
  if (shape == "key") {
    const double bow = std::hypot(x + 0.7, y);
    const bool bit = x > 0.6 && x < 0.9 && y > 0 && y < 0.22 && std::abs(x - 0.75) > 0.05;
    return (bow < 0.25 && bow > 0.15) || (x > -0.5 && x < 0.95 && std::abs(y) < 0.04 * stout) || bit;
  }
  if (shape == "pair") return std::hypot(std::abs(x) - 0.68, y - 0.6 * x) < 0.22 * stout;
  if (shape == "star") return radius < 0.6 + 0.3 * std::cos(5 * std::atan2(y, x)) * stout;
  if (shape == "bar") return std::abs(x) < 0.4 * stout && std::abs(y) < 0.95;
  if (shape == "crescent") return radius < 0.95 && std::hypot(x - 0.45 * stout, y) > 0.8;
  if (shape == "cross") return radius < 0.95 && std::min(std::abs(x), std::abs(y)) < 0.2 * stout;
  return std::hypot(x, y * stout) < 0.95;
}

}  // namespace

Prize shaped_prize(std::string_view shape, int variant, int side) {
  Image picture({side, side});
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) {
      if (in_shape(shape, (2.0 * x + 1) / side - 1, (2.0 * y + 1) / side - 1, 1 + 0.04 * (variant % 6)))
        picture.at(x, y) = {220, static_cast<uint8_t>(120 + 100 * y / side), 60, 255};
    }
  }
  return {std::make_shared<const Image>(std::move(picture))};
}

void ShapedBanner::add(const std::string& id, const std::string& rarity, const Prize& prize) {
  pool.put(pool_entry(id, rarity, prize, banner.banner->slot.size * banner.canvas().shorter()),
           *banner.banner);
}

void ShapedBanner::change_rules(const std::function<void(BannerRules&)>& change) {
  BannerRules rules = *banner.banner;
  change(rules);
  banner.banner = std::make_shared<const BannerRules>(std::move(rules));
}

ShapedBanner banner_on(const Preset& pile, const std::array<double, 3>& swipes) {
  Warnings unheard;
  ShapedBanner made{as_banner(pile, unheard)};
  made.change_rules([&](BannerRules& rules) {
    add_rarities(rules, {{"common"}, {"rare"}, {"legendary"}});
    for (size_t index = 0; index < swipes.size(); ++index) rules.rarities[index].swipes = swipes[index];
  });
  return made;
}

}  // namespace sandsweep::scenes
