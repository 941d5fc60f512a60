#include "app/authoring/select/warp.hpp"

#include <atomic>
#include <glm/glm.hpp>

#include "app/authoring/document/resize.hpp"
#include "app/authoring/jobs/threads.hpp"

namespace sandsweep {
namespace {

glm::vec4 catmull_rom_weights(float t) {
  return glm::vec4(t * (t * (2 - t) - 1), t * t * (3 * t - 5) + 2, t * (t * (4 - 3 * t) + 1),
                   t * t * (t - 1)) /
         2.0F;
}

// Texels' middles are at whole numbers. Beyond the map, its edge repeats.
float cubic_sample(const ThicknessMap& map, glm::dvec2 at) {
  const glm::ivec2 corner(glm::floor(at));
  const glm::vec2 past(at - glm::dvec2(corner));
  const glm::ivec4 columns = glm::clamp(corner.x + glm::ivec4(-1, 0, 1, 2), 0, map.width() - 1);
  const glm::ivec4 rows = glm::clamp(corner.y + glm::ivec4(-1, 0, 1, 2), 0, map.height() - 1);
  if (past == glm::vec2(0)) return map.at(columns.y, rows.y);
  const auto row = [&](int y) {
    const uint16_t* line = &map.at(0, y);
    return glm::vec4(line[columns.x], line[columns.y], line[columns.z], line[columns.w]);
  };
  const glm::vec4 above = row(rows.y);
  const glm::vec4 below = row(rows.z);
  const glm::vec4 down = catmull_rom_weights(past.y);
  const float value = glm::dot(catmull_rom_weights(past.x),
                               down.x * row(rows.x) + down.y * above + down.z * below + down.w * row(rows.w));
  const auto [least, most] = std::minmax({above.y, above.z, below.y, below.z});
  return std::clamp(value, least, most);
}

}  // namespace

void add_warped(const TiledMap& map, const Framing& framing, TiledMap& onto) {
  const Rect box = painted_bounds(map);
  if (box.empty()) return;
  if (framing.scale == glm::dvec2(1) && framing.degrees == 0 && framing.shift == glm::round(framing.shift)) {
    const glm::ivec2 shift(framing.shift);
    return onto.add(map.flat(box), {box.left + shift.x, box.top + shift.y});
  }
  Framing content = Framing::around(box);
  const glm::dvec2 centre = framing.carry(content.origin);
  content.shift = centre - content.origin;
  content.scale = framing.scale;
  content.degrees = framing.degrees;
  const Rect target = content.bounds().grown({1, 1}).clipped(Rect::of(onto.size()));
  if (target.empty()) return;

  const glm::dvec2 sides = content.size * glm::abs(framing.scale);
  const glm::ivec2 needed(glm::clamp(glm::round(sides), glm::dvec2(1), content.size));
  const ThicknessMap source = resized(map.flat(box), {needed.x, needed.y});
  const glm::dvec2 to_source = glm::dvec2(needed) / sides * glm::sign(framing.scale);
  const glm::dvec2 source_middle = glm::dvec2(needed - 1) / 2.0;
  const glm::dmat2 turn = framing.turn();
  ThicknessMap warped(target.size());
  std::atomic<int> next = target.top;
  on_threads(useful_threads(), [&] {
    for (int y = next++; y < target.bottom; y = next++) {
      for (int x = target.left; x < target.right; ++x) {
        const glm::dvec2 at = (glm::dvec2(x, y) + 0.5 - centre) * turn;
        const glm::dvec2 inside = glm::min(sides / 2.0 - glm::abs(at) + 0.5, 1.0);
        if (inside.x <= 0 || inside.y <= 0) continue;
        const double level = cubic_sample(source, source_middle + at * to_source) * inside.x * inside.y;
        warped.at(x - target.left, y - target.top) = static_cast<uint16_t>(std::lrint(level));
      }
    }
  });
  onto.add(warped, {target.left, target.top});
}

Selection carried(const Selection& selection, const Framing& framing) {
  if (selection.empty()) return {};
  TiledMap shape(selection.shape().size());
  add_warped(selection.shape(), framing, shape);
  return Selection(shape, selection.feather() * std::sqrt(std::abs(framing.scale.x * framing.scale.y)));
}

}  // namespace sandsweep
