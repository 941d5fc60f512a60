#pragma once

#include <climits>

#include "tests/scenes/scenes.hpp"

// What the tables of behaviour in docs/sand.md and docs/excavation.md are measured with.
namespace sandsweep::sand_probe {

inline constexpr Size kCanvas{512, 512};

inline Settings settings(int model = 1) {
  return {sand::Parameters{
      .physics = {.theta = 35, .loss = 1, .sigma = 5.5, .bite = 0.5, .brush_radius = 0.06, .model = model}}};
}

inline double thickest(const Grid<uint16_t>& sand, const Rect& rect, int sign = 1) {
  int most = INT_MIN;
  for (int y = rect.top; y < rect.bottom; ++y) {
    for (int x = rect.left; x < rect.right; ++x) most = std::max(most, sign * sand.at(x, y));
  }
  return static_cast<double>(sign * most) / sand::kUnitThickness;
}

inline double thinnest(const Grid<uint16_t>& sand, const Rect& rect) { return thickest(sand, rect, -1); }

}  // namespace sandsweep::sand_probe
