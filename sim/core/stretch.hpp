#pragma once

#include <algorithm>

#include "sim/core/image.hpp"

namespace sandsweep {

// What a picture holds at `at`, between its texels' centres. Its border goes on for ever.
template <typename Texel, typename Level>
double level_at(const Grid<Texel>& picture, ImagePoint at, const Level& level) {
  const double x = std::clamp(at.x * picture.width() - 0.5, 0.0, picture.width() - 1.0);
  const double y = std::clamp(at.y * picture.height() - 0.5, 0.0, picture.height() - 1.0);
  const auto left = static_cast<int>(x);
  const auto top = static_cast<int>(y);
  const auto along = [&](int row) {
    const double first = level(picture.at(left, row));
    return first + (level(picture.at(std::min(left + 1, picture.width() - 1), row)) - first) * (x - left);
  };
  const double above = along(top);
  return above + (along(std::min(top + 1, picture.height() - 1)) - above) * (y - top);
}

inline double level_at(const ThicknessMap& map, ImagePoint at) {
  return level_at(map, at, [](uint16_t level) { return level; });
}

inline ThicknessMap stretched(ThicknessMap map, Size size) {
  if (map.size() == size) return map;
  ThicknessMap fitted(size);
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) {
      const ImagePoint at{(x + 0.5) / size.width, (y + 0.5) / size.height};
      fitted.at(x, y) = static_cast<uint16_t>(std::lround(level_at(map, at)));
    }
  }
  return fitted;
}

}  // namespace sandsweep
