#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "sim/core/rect.hpp"

namespace sandsweep {

inline constexpr int kMaxCanvasSide = 2048;
inline constexpr int kTileWidth = 32;  // One word of bits spans the widest canvas.
inline constexpr int kTileHeight = 16;

constexpr int tile_columns(int width) { return (width + kTileWidth - 1) / kTileWidth; }
constexpr int tile_rows(int height) { return (height + kTileHeight - 1) / kTileHeight; }

// The most rectangles that a TileMask can take to cover this canvas.
inline size_t most_rects(Size canvas) {
  return Size{(tile_columns(canvas.width) + 1) / 2, tile_rows(canvas.height)}.area();
}

inline Rect tile_rect(int column, int row) {
  return {column * kTileWidth, row * kTileHeight, (column + 1) * kTileWidth, (row + 1) * kTileHeight};
}

template <typename Visit>
void for_each_bit(uint64_t bits, const Visit& visit) {
  for (; bits != 0; bits &= bits - 1) visit(std::countr_zero(bits));
}

// A part of the canvas, as a set of tiles. It never allocates.
class TileMask {
 public:
  static constexpr int kRows = tile_rows(kMaxCanvasSide);

  TileMask() = default;
  explicit TileMask(const Rect& rect) { add(rect); }

  // `rect` must lie inside the largest canvas.
  void add(const Rect& rect);
  TileMask& operator|=(const TileMask& other);
  // Every tile of `canvas` within `by` texels of this mask.
  [[nodiscard]] TileMask grown(Size by, Size canvas) const;

  // `rect`, less margins that lie past everything that was added.
  [[nodiscard]] Rect tightened(const Rect& rect) const;
  [[nodiscard]] bool empty() const;
  [[nodiscard]] int texel_count() const;
  [[nodiscard]] uint64_t row(int row) const { return rows_[static_cast<size_t>(row)]; }
  [[nodiscard]] bool has(int column, int tile_row) const { return ((row(tile_row) >> column) & 1U) != 0; }

  // Visits disjoint rectangles that together cover the mask, clipped to `canvas`.
  template <typename Visit>
  void for_each_rect(Size canvas, const Visit& visit) const {
    const int rows = tile_rows(canvas.height);
    for (int top = 0, bottom = 1; top < rows; top = bottom++) {
      while (bottom < rows && row(bottom) == row(top)) ++bottom;
      for (uint64_t bits = row(top); bits != 0;) {
        const int left = std::countr_zero(bits);
        const int right = left + std::countr_one(bits >> left);
        bits &= ~columns(left, right);
        visit(tile_rect(left, top).joined(tile_rect(right - 1, bottom - 1)).clipped(Rect::of(canvas)));
      }
    }
  }

  // The same, less margins where rounding up to tiles went past everything that was added.
  template <typename Visit>
  void for_each_tight_rect(Size canvas, const Visit& visit) const {
    for_each_rect(canvas, [&](const Rect& rect) {
      const Rect tight = tightened(rect);
      if (!tight.empty()) visit(tight);
    });
  }

  // Likewise, but each rectangle is one tile wide, and as tall as it can be.
  template <typename Visit>
  void for_each_tight_column(Size canvas, const Visit& visit) const {
    std::array<int, 64> tops{};
    uint64_t above = 0;
    for (int at = 0, rows = tile_rows(canvas.height); at <= rows; ++at) {
      const uint64_t bits = at < rows ? row(at) : 0;
      for_each_bit(bits & ~above, [&](int column) { tops[static_cast<size_t>(column)] = at; });
      for_each_bit(above & ~bits, [&](int column) {
        const Rect run =
            tile_rect(column, tops[static_cast<size_t>(column)]).joined(tile_rect(column, at - 1));
        const Rect tight = tightened(run.clipped(Rect::of(canvas)));
        if (!tight.empty()) visit(tight);
      });
      above = bits;
    }
  }

  bool operator==(const TileMask& other) const { return rows_ == other.rows_; }

 private:
  static uint64_t columns(int left, int right) { return (~uint64_t{0} >> (64 - (right - left))) << left; }

  std::array<uint64_t, kRows> rows_{};
  std::array<Rect, kRows> bounds_{};  // Of the rectangles that meet each row.
};

}  // namespace sandsweep
