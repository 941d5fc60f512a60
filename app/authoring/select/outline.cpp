#include "app/authoring/select/outline.hpp"

#include "app/authoring/select/selection.hpp"

namespace sandsweep {

std::vector<Outline> outlines_of(const TiledMap& map, double share) {
  static constexpr uint8_t kInside = 1;
  constexpr uint8_t kTopWalked = 2;
  // With a clear border, so that no walk needs to look out for the edge.
  const Rect box = painted_bounds(map).grown({1, 1});
  const glm::ivec2 origin(box.left, box.top);
  const auto highest_outside = static_cast<uint16_t>(share * 65535);
  Grid<uint8_t> marks = map.flat(box).map(
      [highest_outside](uint16_t level) { return level > highest_outside ? kInside : uint8_t{0}; });
  // The texel ahead of a corner, on one side of the heading.
  const auto ahead = [&](glm::ivec2 corner, glm::ivec2 heading, glm::ivec2 side) -> uint8_t& {
    const glm::ivec2 texel = corner + (heading + side - 1) / 2;
    return marks.at(texel.x, texel.y);
  };
  const auto walk = [&](glm::ivec2 start) {
    constexpr glm::ivec2 kEast(1, 0);
    Outline outline;
    glm::ivec2 at = start;
    glm::ivec2 heading = kEast;
    while (outline.empty() || at != start || heading != kEast) {
      if (heading == kEast) marks.at(at.x, at.y) |= kTopWalked;
      at += heading;
      const glm::ivec2 right(-heading.y, heading.x);
      const bool inside_goes_on = ahead(at, heading, right) != 0;
      if (inside_goes_on && ahead(at, heading, -right) == 0) continue;
      heading = inside_goes_on ? -right : right;
      outline.emplace_back(at + origin);
    }
    return outline;
  };

  std::vector<Outline> outlines;
  for (int y = 1; y + 1 < box.height(); ++y) {
    for (int x = 1; x + 1 < box.width(); ++x) {
      if (marks.at(x, y) == kInside && marks.at(x, y - 1) == 0) outlines.push_back(walk({x, y}));
    }
  }
  return outlines;
}

}  // namespace sandsweep
