#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "app/authoring/document/tiled_map.hpp"
#include "app/authoring/paint/dab_trail.hpp"
#include "app/authoring/paint/footprint.hpp"

namespace sandsweep {

// Applies the dabs of one stroke to a layer, in the brush's mode.
class DabPainter {
 public:
  // The brush's numbers must be in range.
  DabPainter(Brush brush, const TiledMap& layer, double repose_degrees);

  // `copy` tells the symmetric copies of the stroke apart.
  void paint(const Dab& dab, size_t copy, TiledMap& layer);

 private:
  using FloatTile = std::array<float, std::tuple_size_v<TiledMap::Tile>>;

  void pour(const Dab& dab, TiledMap& layer);
  // Fills `target_` with what smoothing, smudging or flattening moves `box` toward.
  void aim(const Dab& dab, size_t copy, const Rect& box);
  // The stroke's result so far at full opacity. Beyond the canvas, its edge repeats.
  void read(const Rect& rect, std::vector<float>& values) const;
  [[nodiscard]] float mean_before(glm::vec2 centre, float radius) const;

  [[nodiscard]] size_t tile_index(int column, int row) const;

  template <typename Mask, typename Apply>
  void for_each_block(const Dab& dab, TiledMap& layer, const Mask& mask, const Apply& apply);

  Brush brush_;
  TiledMap before_;
  float repose_slope_;  // Thickness for each texel.
  std::shared_ptr<const Grid<uint16_t>> tooth_;
  std::vector<std::unique_ptr<FloatTile>> changes_;
  std::vector<std::optional<float>> flatten_levels_;
  Footprint footprint_;
  std::vector<float> target_;
  std::vector<float> scratch_;
};

}  // namespace sandsweep
