#include <array>

#include "sim/pull/dice.hpp"
#include "sim/pull/plot.hpp"

namespace sandsweep {
namespace {

// The noise is broad, so it is worked out only this often, in texels.
constexpr int kKnotSpacing = 8;
constexpr int kSubtexels = 256;
// So that stones and mounds have room to stand on any floor.
constexpr double kLeastFloorHeight = 2;
// Thinner sand takes less of a drift, and bare ground stays bare.
constexpr int kFullDriftOver = 16384;

// Where a texel is fetched from, in subtexels, and the levels that drift onto it.
using Knot = std::array<int, 3>;

Grid<Knot> knots_for(Size size, const Variation& vary, ImagePoint still, uint32_t seed) {
  Dice dice(seed, Dice::Use::kBend);
  const std::array keys{dice.bits(), dice.bits(), dice.bits(), dice.bits()};
  const ImagePoint start{dice.share(), dice.share()};
  const double side = size.shorter();
  const auto noise = [&](double x, double y, size_t key, double width) {
    return swell(start.x + x / (width * side), start.y + y / (width * side), keys[key]);
  };
  // Nothing is fetched from beyond an edge.
  const auto slide = [&](double x, double y, size_t axis, double to_edge) {
    const double away = (noise(x, y, axis, 0.42) - noise(still.x, still.y, axis, 0.42)) / 2;
    return static_cast<int>(away * vary.bend * side * kSubtexels * eased(to_edge / (0.2 * side)));
  };
  Grid<Knot> knots({size.width / kKnotSpacing + 2, size.height / kKnotSpacing + 2});
  for (int row = 0; row < knots.height(); ++row) {
    for (int column = 0; column < knots.width(); ++column) {
      const double x = column * kKnotSpacing;
      const double y = row * kKnotSpacing;
      const double drift = 0.7 * noise(x, y, 2, 0.26) + 0.3 * noise(x + 0.6 * y, y, 3, 0.12);
      knots.at(column, row) = {slide(x, y, 0, std::min(x, size.width - x)),
                               slide(x, y, 1, std::min(y, size.height - y)),
                               static_cast<int>(drift * vary.drifts * Plot::kWhite)};
    }
  }
  return knots;
}

// A place between four texels.
struct Between {
  Between(int x, int y, Size size) {
    x = std::clamp(x, 0, (size.width - 1) * kSubtexels);
    y = std::clamp(y, 0, (size.height - 1) * kSubtexels);
    across = static_cast<uint32_t>(x) % kSubtexels;
    down = static_cast<uint32_t>(y) % kSubtexels;
    first = ptrdiff_t{y >> 8} * size.width + (x >> 8);
    right = across > 0 ? 1 : 0;
    below = down > 0 ? size.width : 0;
  }

  [[nodiscard]] uint16_t in(const ThicknessMap& map) const {
    const uint16_t* const at = map.values().data() + first;
    const uint32_t upper = at[0] * (kSubtexels - across) + at[right] * across;
    const uint32_t lower = at[below] * (kSubtexels - across) + at[below + right] * across;
    return static_cast<uint16_t>((upper * (kSubtexels - down) + lower * down + 32768) >> 16);
  }

  uint32_t across;
  uint32_t down;
  ptrdiff_t first;
  ptrdiff_t right;
  ptrdiff_t below;
};

Knot between_knots(const Knot& first, const Knot& next, int texel) {
  const int along = texel & (kKnotSpacing - 1);
  const auto part = [&](size_t axis) { return first[axis] + ((next[axis] - first[axis]) * along >> 3); };
  return {part(0), part(1), part(2)};
}

}  // namespace

Plot varied_plot(std::span<const ThicknessMap* const> strata, const ThicknessMap& floor, double floor_height,
                 const Variation& vary, ImagePoint still, uint32_t seed) {
  const Size size = strata.front()->size();
  const Grid<Knot> knots = knots_for(size, vary, still, seed);
  Plot plot{{}, ThicknessMap(size), std::max(floor_height, kLeastFloorHeight)};
  while (plot.strata.size() < strata.size()) plot.strata.emplace_back(size);
  const auto floor_scale = static_cast<uint32_t>(floor_height / plot.floor_height * 65536);

  HeapVector<Knot> row(static_cast<size_t>(knots.width()));
  for (int y = 0; y < size.height; ++y) {
    for (int column = 0; column < knots.width(); ++column) {
      row[static_cast<size_t>(column)] =
          between_knots(knots.at(column, y / kKnotSpacing), knots.at(column, y / kKnotSpacing + 1), y);
    }
    for (int x = 0; x < size.width; ++x) {
      const size_t column = static_cast<size_t>(x) / kKnotSpacing;
      const auto [right, down, drift] = between_knots(row[column], row[column + 1], x);
      const Between from(x * kSubtexels + right, y * kSubtexels + down, size);
      int sand = 0;
      for (size_t stratum = 0; stratum < strata.size(); ++stratum)
        sand += plot.strata[stratum].at(x, y) = from.in(*strata[stratum]);
      uint16_t& lowest = plot.strata.front().at(x, y);
      lowest = static_cast<uint16_t>(
          std::clamp(lowest + (drift * std::min(sand, kFullDriftOver) >> 14), 0, int{UINT16_MAX}));
      if (floor.empty()) continue;
      const uint32_t painted = vary.bend_floor ? from.in(floor) : floor.at(x, y);
      plot.floor.at(x, y) = static_cast<uint16_t>(painted * floor_scale >> 16);
    }
  }
  return plot;
}

}  // namespace sandsweep
