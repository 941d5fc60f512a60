#pragma once

#include <functional>

#include "app/authoring/banner/pool.hpp"

namespace sandsweep::scenes {

inline constexpr std::array kShapeNames{"disc", "ring", "key", "pair", "star", "bar", "crescent", "cross"};

// A picture with one of those outlines. Each `variant` has slightly other proportions.
Prize shaped_prize(std::string_view shape, int variant = 0, int side = 96);

struct ShapedBanner {
  Preset banner;
  Pool pool;

  void add(const std::string& id, const std::string& rarity, const Prize& prize);
  void change_rules(const std::function<void(BannerRules&)>& change);
};
// This pile with an empty pool, and the rarities "common", "rare" and "legendary" at these numbers of swipes.
ShapedBanner banner_on(const Preset& pile, const std::array<double, 3>& swipes);

}  // namespace sandsweep::scenes
