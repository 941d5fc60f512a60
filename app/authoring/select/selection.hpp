#pragma once

#include <glm/vec2.hpp>
#include <span>

#include "app/authoring/document/tiled_map.hpp"

namespace sandsweep {

inline constexpr double kWidestFeather = 128;

enum class Combine : uint8_t { kReplace, kAdd, kSubtract, kIntersect };

// The part of the canvas that edits may change. An empty one confines nothing. Like a document, it is a value
// that is cheap to copy. In its maps, 65535 is wholly selected.
class Selection {
 public:
  Selection() = default;
  // The edge fades over `feather` texels on either side of the shape's outline.
  explicit Selection(TiledMap shape, double feather = 0);
  explicit Selection(const ThicknessMap& shape, double feather = 0) : Selection(TiledMap(shape), feather) {}
  static Selection all(Size canvas, double feather = 0);

  [[nodiscard]] bool empty() const { return bounds_.empty(); }
  // As it was drawn, so that the feather can still be changed.
  [[nodiscard]] const TiledMap& shape() const { return shape_; }
  [[nodiscard]] const Rect& bounds() const { return bounds_; }
  [[nodiscard]] double feather() const { return feather_; }
  [[nodiscard]] const TiledMap& coverage() const { return coverage_; }
  [[nodiscard]] bool holds(glm::ivec2 texel) const;

  [[nodiscard]] Selection combined(ThicknessMap shape, Combine how, double feather) const;
  [[nodiscard]] Selection inverted() const;
  // Follows the painting through resize_canvas().
  [[nodiscard]] Selection on_canvas(Size size, bool scale_to_fit) const;

  // `edited` where it is selected, and `original` elsewhere. Tiles that stay as they were stay shared.
  [[nodiscard]] TiledMap confine(const TiledMap& original, const TiledMap& edited) const;
  // The same, for only the tiles under `rect`, into a map that began as `original`. It must not be empty.
  void confine(const TiledMap& original, const TiledMap& edited, const Rect& rect, TiledMap& result) const;
  // What is selected of the layer, and what is not. They add up to it.
  [[nodiscard]] TiledMap part_of(const TiledMap& layer) const {
    return confine(TiledMap(layer.size()), layer);
  }
  [[nodiscard]] TiledMap rest_of(const TiledMap& layer) const {
    return confine(layer, TiledMap(layer.size()));
  }

  [[nodiscard]] size_t bytes_beyond(const Selection& other) const;

  // True of copies. It never compares texels.
  bool operator==(const Selection& other) const {
    return empty() ? other.empty() : coverage_ == other.coverage_;
  }

 private:
  TiledMap shape_;
  TiledMap coverage_;
  Rect bounds_;
  double feather_ = 0;
};

// The inside of a closed path through `corners`, which are in texels, with smooth edges. A loop that it
// circles twice is inside too.
ThicknessMap polygon_shape(std::span<const glm::vec2> corners, Size canvas);
// Covers every texel that is not 0.
Rect painted_bounds(const TiledMap& map);

}  // namespace sandsweep
