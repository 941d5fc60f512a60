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
  int first;
  uint8_t across;
  uint8_t down;
};

Between between_texels(int x, int y, Size size) {
  // Just short of the last texel, so that it always has one beyond it.
  x = std::clamp(x, 0, std::max((size.width - 1) * kSubtexels - 1, 0));
  y = std::clamp(y, 0, std::max((size.height - 1) * kSubtexels - 1, 0));
  return {(y >> 8) * size.width + (x >> 8), static_cast<uint8_t>(x), static_cast<uint8_t>(y)};
}

void fetch_row(const ThicknessMap& map, std::span<const Between> places, uint16_t* row) {
  const uint16_t* const texels = map.values().data();
  const int right = map.width() > 1 ? 1 : 0;
  const int below = map.height() > 1 ? map.width() : 0;
  for (const auto [first, across, down] : places) {
    const uint16_t* const at = texels + first;
    const int upper = at[0] + ((at[right] - at[0]) * across >> 8);
    const int lower = at[below] + ((at[below + right] - at[below]) * across >> 8);
    *row++ = static_cast<uint16_t>(upper + ((lower - upper) * down >> 8));
  }
}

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

  const auto width = static_cast<size_t>(size.width);
  HeapVector<Between> places(width);
  HeapVector<int> drifts(width);
  HeapVector<int> sand(width);
  for (int y = 0; y < size.height; ++y) {
    const auto on_row = [&](int column) {
      return between_knots(knots.at(column, y / kKnotSpacing), knots.at(column, y / kKnotSpacing + 1), y);
    };
    for (int left = 0; left < size.width; left += kKnotSpacing) {
      const Knot first = on_row(left / kKnotSpacing);
      const Knot next = on_row(left / kKnotSpacing + 1);
      for (int x = left; x < std::min(left + kKnotSpacing, size.width); ++x) {
        const auto [right, down, drift] = between_knots(first, next, x);
        places[static_cast<size_t>(x)] = between_texels(x * kSubtexels + right, y * kSubtexels + down, size);
        drifts[static_cast<size_t>(x)] = drift;
      }
    }
    std::fill(sand.begin(), sand.end(), 0);
    for (size_t stratum = 0; stratum < strata.size(); ++stratum) {
      uint16_t* const row = &plot.strata[stratum].at(0, y);
      fetch_row(*strata[stratum], places, row);
      for (size_t x = 0; x < width; ++x) sand[x] += row[x];
    }
    uint16_t* const lowest = &plot.strata.front().at(0, y);
    for (size_t x = 0; x < width; ++x) {
      const int drifted = lowest[x] + (drifts[x] * std::min(sand[x], kFullDriftOver) >> 14);
      lowest[x] = static_cast<uint16_t>(std::clamp(drifted, 0, int{UINT16_MAX}));
    }
    if (floor.empty()) continue;
    uint16_t* const ground = &plot.floor.at(0, y);
    vary.bend_floor ? fetch_row(floor, places, ground) : void(std::copy_n(&floor.at(0, y), width, ground));
    for (size_t x = 0; x < width; ++x) ground[x] = static_cast<uint16_t>(ground[x] * floor_scale >> 16);
  }
  return plot;
}

}  // namespace sandsweep
