#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "sim/core/heap.hpp"
#include "sim/core/rect.hpp"

namespace sandsweep {

// A rectangle of values, top row first.
template <typename T>
class Grid {
 public:
  Grid() = default;
  explicit Grid(Size size, T fill = {}) : size_(size), values_(size.area(), fill) {}

  [[nodiscard]] Size size() const { return size_; }
  [[nodiscard]] int width() const { return size_.width; }
  [[nodiscard]] int height() const { return size_.height; }
  [[nodiscard]] bool empty() const { return values_.empty(); }

  T& at(int x, int y) { return values_[index(x, y)]; }
  [[nodiscard]] const T& at(int x, int y) const { return values_[index(x, y)]; }
  std::span<T> values() { return values_; }
  [[nodiscard]] std::span<const T> values() const { return values_; }

  // A grid of the same size, holding `convert` of each value.
  template <typename Convert>
  [[nodiscard]] auto map(const Convert& convert) const {
    Grid<decltype(convert(values_[0]))> converted(size_);
    std::transform(values_.begin(), values_.end(), converted.values().begin(), convert);
    return converted;
  }

  bool operator==(const Grid&) const = default;

 private:
  [[nodiscard]] size_t index(int x, int y) const {
    return static_cast<size_t>(y) * static_cast<size_t>(size_.width) + static_cast<size_t>(x);
  }

  Size size_;
  HeapVector<T> values_;
};

// Painted thickness: 65535 is thickness 1.
using ThicknessMap = Grid<uint16_t>;

}  // namespace sandsweep
