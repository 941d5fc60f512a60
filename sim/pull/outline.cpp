#include "sim/pull/outline.hpp"

#include "sim/core/pose.hpp"
#include "sim/core/stretch.hpp"
#include "sim/pull/dice.hpp"

namespace sandsweep {
namespace {

// The part of `map` that lies over `part` of a picture of this size, in as much detail as it had.
template <typename Level>
std::shared_ptr<const Grid<Level>> cut_map(const std::shared_ptr<const Grid<Level>>& map, Size picture,
                                           const Rect& part) {
  if (!map) return nullptr;
  Grid<Level> cut({std::max(part.width() * map->width() / picture.width, 1),
                   std::max(part.height() * map->height() / picture.height, 1)});
  for (int y = 0; y < cut.height(); ++y) {
    for (int x = 0; x < cut.width(); ++x) {
      const ImagePoint at{(part.left + (x + 0.5) * part.width() / cut.width()) / picture.width,
                          (part.top + (y + 0.5) * part.height() / cut.height()) / picture.height};
      cut.at(x, y) = static_cast<Level>(std::lround(level_at(*map, at, [](Level level) { return level; })));
    }
  }
  return share_on_heap<const Grid<Level>>(std::move(cut));
}

}  // namespace

Silhouette outline_of(const Image& picture) {
  Silhouette outline;
  HeapVector<Rect> rows;
  for (int y = 0; y < picture.height(); ++y) {
    Rect row{0, y, picture.width(), y + 1};
    while (!row.empty() && picture.at(row.left, y).a < 128) ++row.left;
    while (!row.empty() && picture.at(row.right - 1, y).a < 128) --row.right;
    if (row.empty()) continue;
    outline.box = outline.box.joined(rows.emplace_back(row));
  }
  const ImagePoint middle{(outline.box.left + outline.box.right) / 2.0,
                          (outline.box.top + outline.box.bottom) / 2.0};
  for (const Rect& row : rows) {
    outline.reach = std::max(outline.reach, span_of(std::max(middle.x - row.left, row.right - middle.x),
                                                    std::abs(row.top + 0.5 - middle.y) + 0.5));
  }
  return outline;
}

Prize trimmed(Prize prize) {
  const Size size = prize.image->size();
  const Rect box = outline_of(*prize.image).box;
  // Room for a soft edge. It may reach past the picture, so that any margin gives the same result.
  const int margin = 1 + std::max(box.width(), box.height()) / 64;
  const Rect part = box.grown({margin, margin});
  const Rect there = part.clipped(Rect::of(size));
  Image cut(part.size());
  for (int y = there.top; y < there.bottom; ++y)
    std::copy_n(&prize.image->at(there.left, y), there.width(),
                &cut.at(there.left - part.left, y - part.top));
  prize.image = share_on_heap<const Image>(std::move(cut));
  prize.mask = cut_map(prize.mask, size, part);
  prize.height = cut_map(prize.height, size, part);
  prize.finishes = cut_map(prize.finishes, size, part);
  return prize;
}

Prize fitted(Prize prize, const Fit& fit, const Berth& berth, Size canvas) {
  const Size pixels = prize.image->size();
  const auto [box, reach] = outline_of(*prize.image);
  const double scale =
      fit.scale * std::min(berth.size / std::max(box.width(), box.height()), berth.reach() / reach);
  prize.size = scale * std::max(pixels.width, pixels.height) / canvas.shorter();
  prize.angle = berth.angle + fit.angle;
  prize.angle -= 360 * std::floor(prize.angle / 360 + 0.5);
  prize.x = prize.y = 0;
  const ImagePoint off = Pose(prize, canvas)
                             .turned(scale * (pixels.width - box.left - box.right) / 2,
                                     scale * (pixels.height - box.top - box.bottom) / 2);
  prize.x = (berth.centre.x + fit.x * berth.size + off.x) / canvas.width;
  prize.y = (berth.centre.y + fit.y * berth.size + off.y) / canvas.height;
  return prize;
}

}  // namespace sandsweep
