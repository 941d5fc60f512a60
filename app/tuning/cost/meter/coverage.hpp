#pragma once

#include <array>
#include <bitset>

#include "sim/core/image.hpp"

// Which pixels a draw reaches, without drawing.
namespace sandsweep::tuning {

// In pixels of a target, from its bottom left.
using Triangle = std::array<ImagePoint, 3>;

// Positive if it runs anticlockwise.
double signed_area(const Triangle& triangle);

struct Coverage {
  Rect box;
  // A GPU shades 2 x 2 pixels at a time, so this is more than the area.
  double pixels = 0;
};

Coverage coverage_of(const Triangle& triangle, const Rect& within);

// Roughly which part of a viewport some geometry covers, whatever that viewport's size.
class Outline {
 public:
  void add(const Triangle& triangle, const Rect& viewport);
  // From 0 to 1.
  [[nodiscard]] double share_of(const Triangle& triangle, const Rect& viewport) const;

 private:
  static constexpr int kSide = 128;
  template <typename Visit>
  static void for_each_cell(Triangle triangle, const Rect& viewport, const Visit& visit);

  std::bitset<size_t{kSide} * kSide> cells_;
};

}  // namespace sandsweep::tuning
