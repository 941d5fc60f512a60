#include "sim/water/surface/splat_grid.hpp"

#include <cmath>

namespace sandsweep::water {

void SplatGrid::reset(double width, double height, double cell) {
  const auto count = [&](double length) {
    return static_cast<int>(std::clamp(std::ceil(length / cell), 2.0, double{kLongestSide}));
  };
  size_ = {count(width), count(height)};
  cell_width_ = width / size_.width;
  cell_height_ = height / size_.height;
  cells_.assign(static_cast<size_t>(size_.width) * static_cast<size_t>(size_.height), Float4{});
}

void SplatGrid::blur(double sigma) {
  blur_rows_and_transpose(sigma / cell_width_);
  blur_rows_and_transpose(sigma / cell_height_);
}

void SplatGrid::blur_rows_and_transpose(double sigma_in_cells) {
  constexpr size_t kLongestReach = 12;
  const auto width = static_cast<size_t>(size_.width);
  const auto height = static_cast<size_t>(size_.height);
  const double sigma = std::max(sigma_in_cells, 0.6);
  const size_t reach = std::min({static_cast<size_t>(std::ceil(2.5 * sigma)), kLongestReach, width});
  std::array<float, kLongestReach + 1> weights{};
  float total = -1;
  for (size_t i = 0; i <= reach; ++i) {
    weights[i] = static_cast<float>(std::exp(static_cast<double>(i * i) / (-2 * sigma * sigma)));
    total += 2 * weights[i];
  }
  for (float& weight : weights) weight /= total;

  spare_.resize(cells_.size());
  row_.resize(width + 2 * reach);
  for (size_t y = 0; y < height; ++y) {
    const Float4* source = &cells_[y * width];
    std::reverse_copy(source, source + reach, row_.data());
    std::copy_n(source, width, &row_[reach]);
    std::reverse_copy(source + width - reach, source + width, &row_[reach + width]);
    // Two cells at a time, so that neither sum waits for its own last addition.
    for (size_t x = 0; x < width; x += 2) {
      const size_t left = std::min(x, width - 2);
      const Float4* at = &row_[reach + left];
      Float4 first = at[0] * weights[0];
      Float4 second = at[1] * weights[0];
      for (size_t i = 1; i <= reach; ++i) {
        first += (*(at - i) + at[i]) * weights[i];
        second += (*(at + 1 - i) + at[1 + i]) * weights[i];
      }
      spare_[left * height + y] = first;
      spare_[(left + 1) * height + y] = second;
    }
  }
  cells_.swap(spare_);
  std::swap(size_.width, size_.height);
}

}  // namespace sandsweep::water
