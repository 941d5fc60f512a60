#include "app/authoring/document/resize.hpp"

#include <algorithm>
#include <functional>
#include <numeric>
#include <type_traits>

namespace sandsweep {
namespace {

// Resamples each row to `length` values, and transposes. A box at least one source texel wide both averages
// when shrinking and interpolates when enlarging.
template <typename Out, typename In>
Grid<Out> resample_rows(const Grid<In>& from, int length) {
  Grid<Out> to({from.height(), length});
  const double step = static_cast<double>(from.width()) / length;
  const double reach = std::max(step, 1.0) / 2;
  // A few rows at a time share their weights, and are written side by side.
  constexpr int kRows = 16;
  for (int top = 0; top < from.height(); top += kRows) {
    const auto rows = static_cast<size_t>(std::min(kRows, from.height() - top));
    const auto pitch = static_cast<size_t>(from.width());
    for (int i = 0; i < length; ++i) {
      const double low = std::max((i + 0.5) * step - reach, 0.0);
      const double high = std::min<double>((i + 0.5) * step + reach, from.width());
      std::array<double, kRows> sums{};
      for (auto x = static_cast<int>(low); x < high; ++x) {
        const double weight = std::min<double>(x + 1, high) - std::max<double>(x, low);
        const In* const column = &from.at(x, top);
        for (size_t row = 0; row < rows; ++row) sums[row] += column[row * pitch] * weight;
      }
      std::transform(sums.data(), sums.data() + rows, &to.at(top, i), [&](double sum) {
        return static_cast<Out>(sum / (high - low) + (std::is_integral_v<Out> ? 0.5 : 0));
      });
    }
  }
  return to;
}

template <typename Level>
Grid<Level> resample(const Grid<Level>& levels, Size size) {
  if (size == levels.size()) return levels;
  return resample_rows<Level>(resample_rows<float>(levels, size.width), size.height);
}

}  // namespace

Grid<uint16_t> resized(const Grid<uint16_t>& levels, Size size) { return resample(levels, size); }
Grid<uint8_t> resized(const Grid<uint8_t>& levels, Size size) { return resample(levels, size); }

Image resized(const Image& picture, Size size) {
  using Byte = Pixel<uint8_t>;
  const auto weighted = [&](const auto& level) {
    return resized(picture.map([&](Byte pixel) { return static_cast<uint16_t>(level(pixel) * pixel.a); }),
                   size);
  };
  const ThicknessMap red = weighted([](Byte pixel) { return pixel.r; });
  const ThicknessMap green = weighted([](Byte pixel) { return pixel.g; });
  const ThicknessMap blue = weighted([](Byte pixel) { return pixel.b; });
  const ThicknessMap alpha = weighted([](Byte /*pixel*/) { return 255; });
  Image result(size);
  for (size_t at = 0; at < size.area(); ++at) {
    const int weight = alpha.values()[at];
    if (weight < 128) continue;
    const auto plain = [&](const ThicknessMap& channel) {
      return static_cast<uint8_t>(std::min((channel.values()[at] * 255 + weight / 2) / weight, 255));
    };
    result.values()[at] = {plain(red), plain(green), plain(blue), static_cast<uint8_t>((weight + 127) / 255)};
  }
  return result;
}

bool needs_sketch(const Rect& changes) { return !changes.empty() && sketch_step(changes.size()) > 1; }

int sketch_step(Size canvas) {
  constexpr size_t kLiveArea = 600'000;
  size_t step = 1;
  while (canvas.area() > kLiveArea * step * step) step *= 2;
  return static_cast<int>(step);
}

TiledMap sketch_of(const TiledMap& map) {
  const int step = sketch_step(map.size());
  ThicknessMap sketch({(map.size().width + step - 1) / step, (map.size().height + step - 1) / step});
  // The step is a power of two, so no block lies across two tiles.
  TiledMap::for_each_tile(Rect::of(map.size()), [&](int column, int row, const Rect& part) {
    const TiledMap::Tile* tile = map.tile(column, row);
    if (tile == nullptr) return;
    for (int top = part.top; top < part.bottom; top += step) {
      const int rows = std::min(step, part.bottom - top);
      std::array<int, TiledMap::kSide> sums{};
      for (int y = top; y < top + rows; ++y)
        std::transform(sums.begin(), sums.end(), &(*tile)[TiledMap::place(0, y)], sums.begin(), std::plus());
      uint16_t* out = &sketch.at(part.left / step, top / step);
      for (int left = 0; left < part.width(); left += step) {
        const int columns = std::min(step, part.width() - left);
        const int sum = std::accumulate(sums.begin() + left, sums.begin() + left + columns, 0);
        *out++ = static_cast<uint16_t>(sum / (rows * columns));
      }
    }
  });
  return TiledMap(sketch);
}

}  // namespace sandsweep
