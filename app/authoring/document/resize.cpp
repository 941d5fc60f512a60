#include "app/authoring/document/resize.hpp"

#include <algorithm>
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
  for (int y = 0; y < from.height(); ++y) {
    for (int i = 0; i < length; ++i) {
      const double low = std::max((i + 0.5) * step - reach, 0.0);
      const double high = std::min<double>((i + 0.5) * step + reach, from.width());
      double sum = 0;
      for (auto x = static_cast<int>(low); x < high; ++x) {
        sum += from.at(x, y) * (std::min<double>(x + 1, high) - std::max<double>(x, low));
      }
      to.at(y, i) = static_cast<Out>(sum / (high - low) + (std::is_integral_v<Out> ? 0.5 : 0));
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

}  // namespace sandsweep
