#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>

namespace sandsweep {

struct Size {
  int width = 0;
  int height = 0;

  [[nodiscard]] int shorter() const { return std::min(width, height); }
  [[nodiscard]] size_t area() const { return static_cast<size_t>(width) * static_cast<size_t>(height); }
  // To the nearest texel, and at least one each way.
  [[nodiscard]] Size scaled(double scale) const {
    const auto side = [scale](int length) {
      return std::max(static_cast<int>(std::lround(length * scale)), 1);
    };
    return {side(width), side(height)};
  }
  bool operator==(const Size&) const = default;
};

// Texels from (left, top) up to, but not including, (right, bottom).
struct Rect {
  int left = 0;
  int top = 0;
  int right = 0;
  int bottom = 0;

  static Rect of(Size size) { return {0, 0, size.width, size.height}; }

  [[nodiscard]] int width() const { return right - left; }
  [[nodiscard]] int height() const { return bottom - top; }
  [[nodiscard]] Size size() const { return {width(), height()}; }
  [[nodiscard]] bool empty() const { return right <= left || bottom <= top; }
  [[nodiscard]] Rect grown(Size by) const {
    return {left - by.width, top - by.height, right + by.width, bottom + by.height};
  }

  [[nodiscard]] Rect clipped(const Rect& to) const {
    return {std::max(left, to.left), std::max(top, to.top), std::min(right, to.right),
            std::min(bottom, to.bottom)};
  }

  [[nodiscard]] Rect joined(const Rect& other) const {
    if (empty()) return other;
    if (other.empty()) return *this;
    return {std::min(left, other.left), std::min(top, other.top), std::max(right, other.right),
            std::max(bottom, other.bottom)};
  }

  bool operator==(const Rect&) const = default;
};

// Visits `rect` in slices of at most `rows` rows, so that a whole canvas needs no second copy of itself.
template <typename Visit>
void for_each_band(const Rect& rect, int rows, const Visit& visit) {
  for (int top = rect.top; top < rect.bottom; top += rows) {
    visit(Rect{rect.left, top, rect.right, std::min(top + rows, rect.bottom)});
  }
}

}  // namespace sandsweep
