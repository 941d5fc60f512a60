#pragma once

#include "sim/core/image.hpp"

// Drawing on an opaque picture, for what is shared with labels. Whatever falls outside it is left out.
namespace sandsweep::publish {

// As the editor has them.
inline constexpr Colour kPageColour{19, 20, 23};
inline constexpr Colour kCardColour{38, 40, 46};
inline constexpr Colour kTextColour{232, 230, 226};
inline constexpr Colour kDimColour{152, 154, 163};

Image blank_page(Size size);
// Moves a pixel that `share` of the way to `colour`.
void tint(Image& picture, int x, int y, Colour colour, double share);
// `radius` rounds the corners.
void fill_box(const Rect& box, double radius, Colour colour, Image& picture);
void paste(const Image& part, int left, int top, double radius, Image& picture);

}  // namespace sandsweep::publish
