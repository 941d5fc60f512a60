#include "app/publish/film/side_by_side.hpp"

#include "app/publish/drawing/lettering.hpp"
#include "app/publish/drawing/shapes.hpp"

namespace sandsweep::publish {
namespace {

// As the editor's comparison has them.
constexpr std::array<Colour, 2> kBadgeColours{{{236, 184, 102}, {116, 190, 236}}};
constexpr Colour kOnBadge{34, 26, 12};

// All is measured in this. It is even, so that a video's colours do not bleed over the pictures' edges.
int gutter_for(std::array<Size, 2> sizes) {
  return std::max(std::max({sizes[0].width, sizes[0].height, sizes[1].width, sizes[1].height}) / 120, 3) * 2;
}

constexpr int kGuttersInBand = 5;

}  // namespace

Size SideBySide::size_for(std::array<Size, 2> sizes) {
  const int gutter = gutter_for(sizes);
  const int width = sizes[0].width + sizes[1].width + 3 * gutter;
  const int height = std::max(sizes[0].height, sizes[1].height) + (kGuttersInBand + 1) * gutter;
  return {width + width % 2, height + height % 2};
}

SideBySide::SideBySide(std::array<Size, 2> sizes, const std::array<std::string, 2>& labels)
    : labelled_(blank_page(size_for(sizes))) {
  const int gutter = gutter_for(sizes);
  int left = gutter;
  for (size_t side = 0; side < sizes.size(); ++side) {
    const Size size = sizes[side];
    const int top = kGuttersInBand * gutter + (std::max(sizes[0].height, sizes[1].height) - size.height) / 2;
    places_[side] = {left, top, left + size.width, top + size.height};
    const Rect badge{left, gutter, left + 3 * gutter, 4 * gutter};
    fill_box(badge, 0.6 * gutter, kBadgeColours[side], labelled_);
    write_text(side == 0 ? "A" : "B", {2.3 * gutter, kOnBadge, true, 0.5}, badge, labelled_);

    // A long label shrinks a little before it is cut.
    const Rect line{badge.right + gutter, badge.top, places_[side].right, badge.bottom};
    TextStyle style{2.3 * gutter, kTextColour};
    style.size *= std::clamp(line.width() / (text_width(labels[side], style) + 1.0), 0.75, 1.0);
    write_text(labels[side], style, line, labelled_);
    left = places_[side].right + gutter;
  }
}

Image SideBySide::of(const Image& a, const Image& b) const {
  Image whole = labelled_;
  paste(a, places_[0].left, places_[0].top, 0, whole);
  paste(b, places_[1].left, places_[1].top, 0, whole);
  return whole;
}

}  // namespace sandsweep::publish
