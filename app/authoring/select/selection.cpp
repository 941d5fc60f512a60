#include "app/authoring/select/selection.hpp"

#include <vector>

#include "app/authoring/document/blur.hpp"
#include "app/authoring/document/edits.hpp"

namespace sandsweep {
namespace {

constexpr uint16_t kSelected = 65535;

TiledMap feathered(const TiledMap& shape, const Rect& bounds, double feather) {
  const int reach = static_cast<int>(std::ceil(1.5 * feather)) + 4;
  const Rect box = bounds.grown({reach, reach}).clipped(Rect::of(shape.size()));
  const Grid<float> part =
      blurred(shape.flat(box).map([](uint16_t level) -> float { return level; }), feather / 2.5);
  TiledMap soft(shape.size());
  soft.add(part.map([](float level) {
    return static_cast<uint16_t>(std::lrint(std::clamp(level, 0.0F, 65535.0F)));
  }),
           {box.left, box.top});
  return soft;
}

uint16_t combine(uint32_t old, uint32_t drawn, Combine how) {
  if (how == Combine::kAdd) return static_cast<uint16_t>(std::min<uint32_t>(old + drawn, kSelected));
  if (how == Combine::kSubtract) return static_cast<uint16_t>(old - std::min(old, drawn));
  return static_cast<uint16_t>(std::min(old, drawn));
}

}  // namespace

Selection::Selection(TiledMap shape, double feather)
    : shape_(std::move(shape)), bounds_(painted_bounds(shape_)), feather_(std::min(feather, kWidestFeather)) {
  coverage_ = feather_ > 0 && !empty() ? feathered(shape_, bounds_, feather_) : shape_;
}

Selection Selection::all(Size canvas, double feather) {
  return Selection(ThicknessMap(canvas, kSelected), feather);
}

bool Selection::holds(glm::ivec2 texel) const {
  return !bounds_.clipped({texel.x, texel.y, texel.x + 1, texel.y + 1}).empty() &&
         shape_.at(texel.x, texel.y) > kSelected / 2;
}

Selection Selection::combined(ThicknessMap shape, Combine how, double feather) const {
  // With nothing selected the whole canvas can be edited, so that is what a shape is taken from.
  if (how == Combine::kReplace || (empty() && how != Combine::kSubtract)) return Selection(shape, feather);
  const ThicknessMap old = empty() ? ThicknessMap(shape.size(), kSelected) : shape_.flat();
  std::ranges::transform(old.values(), shape.values(), shape.values().begin(),
                         [how](uint16_t own, uint16_t drawn) { return combine(own, drawn, how); });
  return Selection(shape, feather);
}

Selection Selection::inverted() const {
  if (empty()) return {};
  return Selection(shape_.flat().map([](uint16_t level) { return static_cast<uint16_t>(kSelected - level); }),
                   feather_);
}

Selection Selection::on_canvas(Size size, bool scale_to_fit) const {
  if (empty() || size == shape_.size()) return *this;
  const double scale = scale_to_fit ? fitting_scale(shape_.size(), size) : 1;
  return Selection(centred(shape_.flat(), size, scale), feather_ * scale);
}

TiledMap Selection::confine(const TiledMap& original, const TiledMap& edited) const {
  if (empty()) return edited;
  TiledMap result = original;
  confine(original, edited, Rect::of(original.size()), result);
  return result;
}

void Selection::confine(const TiledMap& original, const TiledMap& edited, const Rect& rect,
                        TiledMap& result) const {
  TiledMap::for_each_tile(rect, [&](int column, int row, const Rect& /*part*/) {
    const TiledMap::Tile* shares = coverage_.tile(column, row);
    if (shares == nullptr) return;
    const TiledMap::Tile& from = original.tile_or_blank(column, row);
    const TiledMap::Tile& to = edited.tile_or_blank(column, row);
    TiledMap::Tile mixed;
    for (size_t i = 0; i < mixed.size(); ++i) {
      const uint32_t share = (*shares)[i];
      mixed[i] =
          static_cast<uint16_t>((from[i] * (kSelected - share) + to[i] * share + kSelected / 2) / kSelected);
    }
    if (mixed != result.tile_or_blank(column, row)) result.edit(column, row) = mixed;
  });
}

size_t Selection::bytes_beyond(const Selection& other) const {
  if (empty()) return 0;
  return shape_.bytes_beyond(other.shape_) + (feather_ > 0 ? coverage_.bytes_beyond(other.coverage_) : 0);
}

ThicknessMap polygon_shape(std::span<const glm::vec2> corners, Size canvas) {
  constexpr int kScans = 8;  // For each row of texels.
  struct Crossing {
    float x;
    int winding;
  };
  const auto within = [](float value, int most) { return std::clamp(value, 0.0F, static_cast<float>(most)); };
  std::vector<std::vector<Crossing>> scans(static_cast<size_t>(canvas.height) * kScans);
  for (size_t i = 0; i < corners.size(); ++i) {
    const glm::vec2 from = corners[i];
    const glm::vec2 to = corners[(i + 1) % corners.size()];
    const auto scan_at = [&](float y) {
      return static_cast<size_t>(std::lround(within(y, canvas.height) * kScans));
    };
    for (size_t scan = scan_at(std::min(from.y, to.y)); scan < scan_at(std::max(from.y, to.y)); ++scan) {
      const float share = ((static_cast<float>(scan) + 0.5F) / kScans - from.y) / (to.y - from.y);
      scans[scan].push_back({within(from.x + share * (to.x - from.x), canvas.width), to.y > from.y ? 1 : -1});
    }
  }

  ThicknessMap shape(canvas);
  // How much more of each texel is inside than of the one before.
  std::vector<double> steps(static_cast<size_t>(canvas.width) + 2);
  for (int y = 0; y < canvas.height; ++y) {
    std::ranges::fill(steps, 0);
    for (std::vector<Crossing>& scan : std::span(scans).subspan(static_cast<size_t>(y) * kScans, kScans)) {
      std::ranges::sort(scan, {}, &Crossing::x);
      int winding = 0;
      for (const Crossing& crossing : scan) {
        const int was_inside = winding != 0 ? 1 : 0;
        winding += crossing.winding;
        const int enters = (winding != 0 ? 1 : 0) - was_inside;
        const auto texel = static_cast<size_t>(crossing.x);
        const double past = crossing.x - static_cast<double>(texel);
        steps[texel] += enters * (1 - past);
        steps[texel + 1] += enters * past;
      }
    }
    double inside = 0;
    for (int x = 0; x < canvas.width; ++x) {
      inside += steps[static_cast<size_t>(x)];
      shape.at(x, y) = static_cast<uint16_t>(std::lrint(std::clamp(inside / kScans, 0.0, 1.0) * kSelected));
    }
  }
  return shape;
}

Rect painted_bounds(const TiledMap& map) {
  Rect bounds;
  TiledMap::for_each_tile(Rect::of(map.size()), [&](int column, int row, const Rect& part) {
    const TiledMap::Tile* tile = map.tile(column, row);
    if (tile == nullptr || bounds.joined(part) == bounds) return;
    for (int y = part.top; y < part.bottom; ++y) {
      Rect line{part.left, y, part.right, y + 1};
      while (!line.empty() && (*tile)[TiledMap::place(line.left, y)] == 0) ++line.left;
      while (!line.empty() && (*tile)[TiledMap::place(line.right - 1, y)] == 0) --line.right;
      if (!line.empty()) bounds = bounds.joined(line);
    }
  });
  return bounds;
}

}  // namespace sandsweep
