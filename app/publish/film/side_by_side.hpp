#pragma once

#include <array>
#include <string>

#include "sim/core/image.hpp"

namespace sandsweep::publish {

// Two pictures, under the badges A and B and their labels. The whole has even sides, as a video needs.
class SideBySide {
 public:
  SideBySide(std::array<Size, 2> sizes, const std::array<std::string, 2>& labels);

  static Size size_for(std::array<Size, 2> sizes);
  [[nodiscard]] Image of(const Image& a, const Image& b) const;

 private:
  std::array<Rect, 2> places_;
  Image labelled_;
};

}  // namespace sandsweep::publish
