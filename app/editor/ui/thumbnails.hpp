#pragma once

#include "app/editor/ui/widgets.hpp"
#include "render/gl/texture.hpp"

namespace sandsweep::editor {

// A smaller copy whose longer side is at most `side`. It samples, so it is fast at any size.
template <typename Sample>
ThicknessMap shrunk(Size size, int side, const Sample& sample) {
  const int longer = std::max({size.width, size.height, side});
  ThicknessMap small({std::max(size.width * side / longer, 1), std::max(size.height * side / longer, 1)});
  for (int y = 0; y < small.height(); ++y) {
    for (int x = 0; x < small.width(); ++x) {
      int sum = 0;
      for (int part = 0; part < 9; ++part) {
        sum += sample((x * 3 + part % 3) * size.width / (small.width() * 3),
                      (y * 3 + part / 3) * size.height / (small.height() * 3));
      }
      small.at(x, y) = static_cast<uint16_t>(sum / 9);
    }
  }
  return small;
}

// Coloured and embossed, and transparent where there is none.
gl::Texture sand_thumbnail(const gl::Api& api, const ThicknessMap& map, Colour colour = {235, 204, 156});
gl::Texture picture_thumbnail(const gl::Api& api, const Image& image);

// The largest box of that shape in the middle of `box`.
Box fitted_box(const Box& box, Size shape);

}  // namespace sandsweep::editor
