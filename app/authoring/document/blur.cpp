#include "app/authoring/document/blur.hpp"

#include <array>
#include <cmath>
#include <vector>

namespace sandsweep {
namespace {

// Several rows are blurred side by side, which fills a vector and a line of the cache.
constexpr size_t kBlurLanes = 16;
using BlurLine = std::vector<std::array<float, kBlurLanes>>;

// A box that holds `radius` values on each side, and `fringe` of the next.
struct BlurBox {
  int radius = 0;
  double fringe = 0;

  explicit BlurBox(double variance) : radius(static_cast<int>((std::sqrt(12 * variance + 1) - 1) / 2)) {
    fringe = (2 * radius + 1) * (variance - radius * (radius + 1) / 3.0) /
             (2 * ((radius + 1.0) * (radius + 1) - variance));
  }

  void pass(const BlurLine& from, BlurLine& to) const {
    const int last = static_cast<int>(from.size()) - 1;
    const auto at = [&](int i) { return from[static_cast<size_t>(std::clamp(i, 0, last))]; };
    const double weight = 1 / (2 * (radius + fringe) + 1);
    std::array<double, kBlurLanes> sums{};
    for (int i = -radius; i <= radius; ++i) std::ranges::transform(sums, at(i), sums.begin(), std::plus());
    for (int i = 0; i <= last; ++i) {
      const auto behind = at(i - radius - 1);
      const auto leaving = at(i - radius);
      const auto ahead = at(i + radius + 1);
      for (size_t lane = 0; lane < kBlurLanes; ++lane) {
        const double entering = ahead[lane];
        to[static_cast<size_t>(i)][lane] =
            static_cast<float>((sums[lane] + fringe * (behind[lane] + entering)) * weight);
        sums[lane] += entering - leaving[lane];
      }
    }
  }
};

Grid<float> blur_rows_and_transpose(const Grid<float>& from, const BlurBox& box) {
  Grid<float> to({from.height(), from.width()});
  BlurLine line(static_cast<size_t>(from.width()));
  BlurLine other = line;
  for (int top = 0; top < from.height(); top += int{kBlurLanes}) {
    const int rows = std::min(int{kBlurLanes}, from.height() - top);
    for (int row = 0; row < rows; ++row) {
      const float* const values = &from.at(0, top + row);
      for (size_t x = 0; x < line.size(); ++x) line[x][static_cast<size_t>(row)] = values[x];
    }
    box.pass(line, other);
    box.pass(other, line);
    box.pass(line, other);
    for (int x = 0; x < from.width(); ++x)
      std::copy_n(other[static_cast<size_t>(x)].begin(), rows, &to.at(top, x));
  }
  return to;
}

}  // namespace

Grid<float> blurred(Grid<float> values, double deviation) {
  if (values.empty() || deviation <= 0) return values;
  const BlurBox box(deviation * deviation / 3);
  values = blur_rows_and_transpose(values, box);
  return blur_rows_and_transpose(values, box);
}

}  // namespace sandsweep
