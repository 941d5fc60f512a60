#pragma once

#include <string_view>

#include "sim/core/image.hpp"

namespace sandsweep::publish {

struct TextStyle {
  double size = 16;  // In pixels, from the highest letter's top to the lowest one's foot.
  Colour colour;
  bool strong = false;
  double align = 0;  // From 0 at the left to 1 at the right.
};

// In pixels.
int text_width(std::string_view text, const TextStyle& style);
// One line of UTF-8, halfway down `box`. What would not fit gives way to "…".
void write_text(std::string_view text, const TextStyle& style, const Rect& box, Image& picture);
// False if no font here has one of its letters, which then shows as a box.
bool can_write(std::string_view text);

}  // namespace sandsweep::publish
