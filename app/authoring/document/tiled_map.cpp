#include "app/authoring/document/tiled_map.hpp"

#include <algorithm>
#include <functional>
#include <numeric>

namespace sandsweep {

TiledMap::TiledMap(Size size)
    : size_(size), tiles_(std::make_shared<Tiles>(index(0, (size.height + kSide - 1) / kSide))) {}

TiledMap::TiledMap(const ThicknessMap& map) : TiledMap(map.size()) { add(map, {}); }

void TiledMap::add(const ThicknessMap& map, Point corner) {
  const Rect placed{corner.x, corner.y, corner.x + map.width(), corner.y + map.height()};
  for_each_tile(placed.clipped(Rect::of(size_)), [&](int column, int row, const Rect& part) {
    for (int y = part.top; y < part.bottom; ++y) {
      const std::span line(&map.at(part.left - corner.x, y - corner.y), static_cast<size_t>(part.width()));
      if (std::accumulate(line.begin(), line.end(), 0, std::bit_or()) == 0) continue;
      uint16_t* const onto = &edit(column, row)[place(part.left, y)];
      std::transform(line.begin(), line.end(), onto, onto,
                     [](int own, int below) { return static_cast<uint16_t>(std::min(own + below, 65535)); });
    }
  });
}

uint16_t TiledMap::at(int x, int y) const {
  const Tile* found = tile(x / kSide, y / kSide);
  return found == nullptr ? 0 : (*found)[place(x, y)];
}

ThicknessMap TiledMap::flat(const Rect& rect) const {
  ThicknessMap map(rect.size());
  for_each_tile(rect.clipped(Rect::of(size_)), [&](int column, int row, const Rect& part) {
    const Tile* found = tile(column, row);
    if (found == nullptr) return;
    for (int y = part.top; y < part.bottom; ++y) {
      std::copy_n(&(*found)[place(part.left, y)], part.width(), &map.at(part.left - rect.left, y - rect.top));
    }
  });
  return map;
}

bool TiledMap::untouched() const {
  return std::ranges::all_of(*tiles_, [](const std::shared_ptr<Tile>& tile) { return tile == nullptr; });
}

const TiledMap::Tile& TiledMap::tile_or_blank(int column, int row) const {
  static constexpr Tile kBlank{};
  const Tile* found = tile(column, row);
  return found == nullptr ? kBlank : *found;
}

TiledMap::Tile& TiledMap::edit(int column, int row) {
  if (tiles_.use_count() > 1) tiles_ = std::make_shared<Tiles>(*tiles_);
  std::shared_ptr<Tile>& slot = (*tiles_)[index(column, row)];
  if (!slot) {
    slot = std::make_shared<Tile>();
  } else if (slot.use_count() > 1) {
    slot = std::make_shared<Tile>(*slot);
  }
  return *slot;
}

Rect TiledMap::difference(const TiledMap& other) const {
  Rect changed;
  if (tiles_ == other.tiles_) return changed;
  for_each_tile(Rect::of(size_), [&](int column, int row, const Rect& part) {
    if (tile(column, row) != other.tile(column, row)) changed = changed.joined(part);
  });
  return changed;
}

size_t TiledMap::bytes_beyond(const TiledMap& other) const {
  if (tiles_ == other.tiles_) return 0;
  size_t bytes = tiles_->size() * sizeof(Tiles::value_type);
  for (size_t i = 0; i < tiles_->size(); ++i) {
    if ((*tiles_)[i] && (size_ != other.size_ || (*tiles_)[i] != (*other.tiles_)[i])) bytes += sizeof(Tile);
  }
  return bytes;
}

}  // namespace sandsweep
