#include "sim/core/tile_mask.hpp"

#include <algorithm>

namespace sandsweep {

void TileMask::add(const Rect& rect) {
  if (rect.empty()) return;
  const uint64_t bits = columns(rect.left / kTileWidth, tile_columns(rect.right));
  for (int row = rect.top / kTileHeight; row < tile_rows(rect.bottom); ++row) {
    const auto at = static_cast<size_t>(row);
    Rect& bounds = bounds_[at];
    bounds = rows_[at] == 0 ? rect
                            : Rect{std::min(bounds.left, rect.left), std::min(bounds.top, rect.top),
                                   std::max(bounds.right, rect.right), std::max(bounds.bottom, rect.bottom)};
    rows_[at] |= bits;
  }
}

TileMask& TileMask::operator|=(const TileMask& other) {
  for (size_t row = 0; row < rows_.size(); ++row) {
    if (other.rows_[row] == 0) continue;
    rows_[row] |= other.rows_[row];
    bounds_[row] = bounds_[row].joined(other.bounds_[row]);
  }
  return *this;
}

TileMask TileMask::grown(Size by, Size canvas) const {
  TileMask larger;
  for_each_rect(canvas, [&](const Rect& rect) { larger.add(rect.grown(by).clipped(Rect::of(canvas))); });
  return larger;
}

Rect TileMask::tightened(const Rect& rect) const {
  Rect bounds;
  for (int row = rect.top / kTileHeight; row < tile_rows(rect.bottom); ++row) {
    bounds = bounds.joined(bounds_[static_cast<size_t>(row)]);
  }
  return rect.clipped(bounds);
}

bool TileMask::empty() const {
  return std::all_of(rows_.begin(), rows_.end(), [](uint64_t bits) { return bits == 0; });
}

int TileMask::texel_count() const {
  int tiles = 0;
  for (const uint64_t bits : rows_) {
    if (bits != 0) tiles += std::popcount(bits);
  }
  return tiles * kTileWidth * kTileHeight;
}

}  // namespace sandsweep
