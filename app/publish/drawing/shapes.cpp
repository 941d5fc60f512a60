#include "app/publish/drawing/shapes.hpp"

#include <cmath>

namespace sandsweep::publish {
namespace {

// The share of a pixel that lies in a rounded box of this size.
double inside_corners(int x, int y, Size size, double radius) {
  const auto beyond = [radius](int at, int side) { return radius - std::min(at, side - 1 - at) - 0.5; };
  const double across = beyond(x, size.width);
  const double down = beyond(y, size.height);
  return across <= 0 || down <= 0 ? 1 : std::clamp(radius + 0.5 - std::hypot(across, down), 0.0, 1.0);
}

}  // namespace

Image blank_page(Size size) { return Image(size, {kPageColour.r, kPageColour.g, kPageColour.b, 255}); }

void tint(Image& picture, int x, int y, Colour colour, double share) {
  if (x < 0 || y < 0 || x >= picture.width() || y >= picture.height()) return;
  Pixel<uint8_t>& pixel = picture.at(x, y);
  const auto mixed = [share](uint8_t from, uint8_t to) {
    return share >= 1 ? to : static_cast<uint8_t>(std::lround(from + (to - from) * share));
  };
  pixel = {mixed(pixel.r, colour.r), mixed(pixel.g, colour.g), mixed(pixel.b, colour.b), 255};
}

void fill_box(const Rect& box, double radius, Colour colour, Image& picture) {
  paste(Image(box.size(), {colour.r, colour.g, colour.b, 255}), box.left, box.top, radius, picture);
}

void paste(const Image& part, int left, int top, double radius, Image& picture) {
  for (int y = 0; y < part.height(); ++y) {
    for (int x = 0; x < part.width(); ++x) {
      const Pixel<uint8_t>& own = part.at(x, y);
      tint(picture, left + x, top + y, {own.r, own.g, own.b}, inside_corners(x, y, part.size(), radius));
    }
  }
}

}  // namespace sandsweep::publish
