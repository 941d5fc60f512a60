#include "sim/core/tile_mask.hpp"

#include <algorithm>

namespace sandsweep {

void TileMask::add(const Rect& rect) {
  if (rect.empty()) return;
  bounds_ = bounds_.joined(rect);
  const uint64_t bits = columns(rect.left / kTileWidth, tile_columns(rect.right));
  for (int row = rect.top / kTileHeight; row < tile_rows(rect.bottom); ++row) {
    rows_[static_cast<size_t>(row)] |= bits;
  }
}

TileMask& TileMask::operator|=(const TileMask& other) {
  for (size_t row = 0; row < rows_.size(); ++row) rows_[row] |= other.rows_[row];
  bounds_ = bounds_.joined(other.bounds_);
  return *this;
}

TileMask TileMask::without(const TileMask& other) const {
  TileMask rest = *this;
  for (size_t row = 0; row < rows_.size(); ++row) rest.rows_[row] &= ~other.rows_[row];
  return rest;
}

TileMask TileMask::grown(Size by, Size canvas) const {
  TileMask larger;
  for_each_rect(canvas, [&](const Rect& rect) { larger.add(rect.grown(by).clipped(Rect::of(canvas))); });
  larger.bounds_ = larger.bounds_.clipped(bounds_.grown(by));
  return larger;
}

bool TileMask::empty() const {
  return std::all_of(rows_.begin(), rows_.end(), [](uint64_t bits) { return bits == 0; });
}

int TileMask::texel_count() const {
  int tiles = 0;
  for (const uint64_t bits : rows_) tiles += std::popcount(bits);
  return tiles * kTileWidth * kTileHeight;
}

}  // namespace sandsweep
