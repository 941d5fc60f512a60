#include "app/authoring/document/blur.hpp"

#include <cmath>
#include <vector>

namespace sandsweep {
namespace {

// A box that holds `radius` values on each side, and `fringe` of the next.
struct BlurBox {
  int radius = 0;
  double fringe = 0;

  explicit BlurBox(double variance) : radius(static_cast<int>((std::sqrt(12 * variance + 1) - 1) / 2)) {
    fringe = (2 * radius + 1) * (variance - radius * (radius + 1) / 3.0) /
             (2 * ((radius + 1.0) * (radius + 1) - variance));
  }

  void pass(const std::vector<float>& from, std::vector<float>& to) const {
    const int last = static_cast<int>(from.size()) - 1;
    const auto at = [&](int i) -> double { return from[static_cast<size_t>(std::clamp(i, 0, last))]; };
    const double weight = 1 / (2 * (radius + fringe) + 1);
    double sum = 0;
    for (int i = -radius; i <= radius; ++i) sum += at(i);
    for (int i = 0; i <= last; ++i) {
      const double entering = at(i + radius + 1);
      to[static_cast<size_t>(i)] =
          static_cast<float>((sum + fringe * (at(i - radius - 1) + entering)) * weight);
      sum += entering - at(i - radius);
    }
  }
};

Grid<float> blur_rows_and_transpose(const Grid<float>& from, const BlurBox& box) {
  Grid<float> to({from.height(), from.width()});
  std::vector<float> line(static_cast<size_t>(from.width()));
  std::vector<float> other = line;
  for (int y = 0; y < from.height(); ++y) {
    std::copy_n(&from.at(0, y), from.width(), line.begin());
    box.pass(line, other);
    box.pass(other, line);
    box.pass(line, other);
    for (int x = 0; x < from.width(); ++x) to.at(y, x) = other[static_cast<size_t>(x)];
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
