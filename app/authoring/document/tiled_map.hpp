#pragma once

#include <array>
#include <memory>
#include <vector>

#include "sim/core/grid.hpp"
#include "sim/core/touch.hpp"

namespace sandsweep {

// A thickness map that is cheap to copy: copies share every tile until one of them edits it.
class TiledMap {
 public:
  static constexpr int kSide = 64;
  using Tile = std::array<uint16_t, size_t{kSide} * kSide>;

  TiledMap() : TiledMap(Size{}) {}
  explicit TiledMap(Size size);
  explicit TiledMap(const ThicknessMap& map);

  [[nodiscard]] Size size() const { return size_; }
  [[nodiscard]] uint16_t at(int x, int y) const;
  [[nodiscard]] ThicknessMap flat() const { return flat(Rect::of(size_)); }
  // 0 where `rect` lies outside the map.
  [[nodiscard]] ThicknessMap flat(const Rect& rect) const;
  // Up to full, with its top left at `corner`. What sticks out is cut off, and tiles that gain nothing stay
  // shared.
  void add(const ThicknessMap& map, Point corner);

  // True until a tile is edited.
  [[nodiscard]] bool untouched() const;
  // Null where nothing was ever painted.
  [[nodiscard]] const Tile* tile(int column, int row) const { return (*tiles_)[index(column, row)].get(); }
  [[nodiscard]] const Tile& tile_or_blank(int column, int row) const;
  Tile& edit(int column, int row);

  // Visits each tile that `rect` touches, with the part of `rect` that lies in it.
  template <typename Visit>
  static void for_each_tile(const Rect& rect, const Visit& visit) {
    if (rect.empty()) return;
    for (int row = rect.top / kSide; row * kSide < rect.bottom; ++row) {
      for (int column = rect.left / kSide; column * kSide < rect.right; ++column) {
        visit(column, row,
              rect.clipped({column * kSide, row * kSide, (column + 1) * kSide, (row + 1) * kSide}));
      }
    }
  }
  // Where the texel (x, y) of the map is in its tile.
  static size_t place(int x, int y) {
    return static_cast<size_t>(y % kSide) * kSide + static_cast<size_t>(x % kSide);
  }

  // Covers the tiles that are not shared with `other`, which has the same size.
  [[nodiscard]] Rect difference(const TiledMap& other) const;
  [[nodiscard]] size_t bytes_beyond(const TiledMap& other) const;

  // True of copies that neither has edited. It never compares texels.
  bool operator==(const TiledMap&) const = default;

 private:
  using Tiles = std::vector<std::shared_ptr<Tile>>;

  [[nodiscard]] size_t index(int column, int row) const {
    return static_cast<size_t>(row) * static_cast<size_t>((size_.width + kSide - 1) / kSide) +
           static_cast<size_t>(column);
  }

  Size size_;
  std::shared_ptr<Tiles> tiles_;
};

}  // namespace sandsweep
