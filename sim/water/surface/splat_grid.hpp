#pragma once

#include <algorithm>
#include <array>

#include "sim/core/grid.hpp"
#include "sim/core/heap.hpp"
#include "sim/water/float4.hpp"

namespace sandsweep::water {

inline float smooth_step(float from, float to, float value) {
  const float share = std::clamp((value - from) * (1 / (to - from)), 0.0F, 1.0F);
  return share * share * (3 - 2 * share);
}

// A flat grid on which scattered values are gathered and blurred. Places run from 0 to 1 across it, as they
// do across a texture. Its edges are mirrors, so nothing is lost there.
class SplatGrid {
 public:
  // Empties it. Cells are about `cell` wide, or wider where there would be too many.
  void reset(double width, double height, double cell);
  void add(float u, float v, Float4 value) {
    const Footprint at = footprint(u, v);
    for (size_t i = 0; i < 4; ++i) cells_[at.cells[i]] += value * at.weights[i];
  }
  // `sigma` is in the units of reset().
  void blur(double sigma);

  [[nodiscard]] Float4 at(float u, float v) const {
    const Footprint at = footprint(u, v);
    Float4 sum{};
    for (size_t i = 0; i < 4; ++i) sum += cells_[at.cells[i]] * at.weights[i];
    return sum;
  }
  [[nodiscard]] Size size() const { return size_; }
  [[nodiscard]] double cell_width() const { return cell_width_; }
  [[nodiscard]] double cell_height() const { return cell_height_; }
  // Row by row.
  [[nodiscard]] HeapVector<Float4>& cells() { return cells_; }
  [[nodiscard]] const HeapVector<Float4>& cells() const { return cells_; }

  static constexpr int kLongestSide = 256;

 private:
  struct Footprint {
    std::array<size_t, 4> cells;
    std::array<float, 4> weights;
  };

  [[nodiscard]] Footprint footprint(float u, float v) const {
    // In this order, the comparisons also turn NaN into 0.
    const auto within = [](float share, int side) {
      return std::min(std::max(0.0F, share * static_cast<float>(side) - 0.5F),
                      static_cast<float>(side) - 1.001F);
    };
    const float x = within(u, size_.width);
    const float y = within(v, size_.height);
    const int column = static_cast<int>(x);
    const int row = static_cast<int>(y);
    const float right = x - static_cast<float>(column);
    const float down = y - static_cast<float>(row);
    const auto width = static_cast<size_t>(size_.width);
    const size_t first = static_cast<size_t>(row) * width + static_cast<size_t>(column);
    return {{first, first + 1, first + width, first + width + 1},
            {(1 - right) * (1 - down), right * (1 - down), (1 - right) * down, right * down}};
  }

  void blur_rows_and_transpose(double sigma_in_cells);

  Size size_;
  double cell_width_ = 0;
  double cell_height_ = 0;
  HeapVector<Float4> cells_;
  HeapVector<Float4> spare_;
  HeapVector<Float4> row_;
};

}  // namespace sandsweep::water
