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

ThicknessMap cropped(const TiledMap& map, const Rect& box) {
  ThicknessMap part(box.size());
  TiledMap::for_each_tile(box, [&](int column, int row, const Rect& own) {
    for (int y = own.top; y < own.bottom; ++y) {
      std::copy_n(&map.tile_or_blank(column, row)[TiledMap::place(own.left, y)], own.width(),
                  &part.at(own.left - box.left, y - box.top));
    }
  });
  return part;
}

}  // namespace

void add_warped(const TiledMap& map, const Framing& framing, ThicknessMap& onto) {
  const Rect box = painted_bounds(map);
  if (box.empty()) return;
  const Framing content = Framing::around(box);
  const glm::dvec2 centre = framing.carry(content.origin);
  const glm::dvec2 sides = content.size * glm::abs(framing.scale);
  const glm::ivec2 needed(glm::clamp(glm::round(sides), glm::dvec2(1), content.size));
  const ThicknessMap source = resized(cropped(map, box), {needed.x, needed.y});
  const glm::dvec2 to_source = glm::dvec2(needed) / sides * glm::sign(framing.scale);
  const glm::dvec2 source_middle = glm::dvec2(needed - 1) / 2.0;

  const glm::dmat2 turn = framing.turn();
  const glm::dvec2 reach = (glm::abs(turn[0]) * sides.x + glm::abs(turn[1]) * sides.y) / 2.0 + 1.0;
  const glm::dvec2 canvas(onto.width(), onto.height());
  const glm::ivec2 low(glm::clamp(glm::floor(centre - reach), glm::dvec2(0), canvas));
  const glm::ivec2 high(glm::clamp(glm::ceil(centre + reach), glm::dvec2(0), canvas));
  std::atomic<int> next = low.y;
  on_threads(useful_threads(), [&] {
    for (int y = next++; y < high.y; y = next++) {
      for (int x = low.x; x < high.x; ++x) {
        const glm::dvec2 at = (glm::dvec2(x, y) + 0.5 - centre) * turn;
        const glm::dvec2 inside = glm::min(sides / 2.0 - glm::abs(at) + 0.5, 1.0);
        if (inside.x <= 0 || inside.y <= 0) continue;
        const double level = cubic_sample(source, source_middle + at * to_source) * inside.x * inside.y;
        onto.at(x, y) = static_cast<uint16_t>(std::min(std::lrint(onto.at(x, y) + level), 65535L));
      }
    }
  });
}

Selection carried(const Selection& selection, const Framing& framing) {
  if (selection.empty()) return {};
  ThicknessMap shape(selection.shape().size());
  add_warped(selection.shape(), framing, shape);
  return Selection(shape, selection.feather() * std::sqrt(std::abs(framing.scale.x * framing.scale.y)));
}

}  // namespace sandsweep
