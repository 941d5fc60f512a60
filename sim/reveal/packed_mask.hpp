#pragma once

#include "sim/core/tile_mask.hpp"
#include "sim/reveal/mask.hpp"

namespace sandsweep {

// A RevealMask that takes a bit a texel for each prize. A strip is one row of a tile, and fills a word.
class PackedMask {
 public:
  PackedMask() = default;
  // With one prize, that covers nothing.
  explicit PackedMask(Size size) : PackedMask(size, 1) {}
  explicit PackedMask(const RevealMask& mask);

  [[nodiscard]] int width() const { return size_.width; }
  [[nodiscard]] int height() const { return size_.height; }
  // Up to the last that covers anything.
  [[nodiscard]] int prizes() const { return prizes_; }

  // Bit n is the strip's nth texel.
  uint32_t& strip(int prize, int column, int y) { return strips_[index(prize, column, y)]; }
  [[nodiscard]] uint32_t strip(int prize, int column, int y) const {
    return strips_[index(prize, column, y)];
  }
  [[nodiscard]] uint32_t any_strip(int column, int y) const {
    uint32_t any = 0;
    for (int prize = 0; prize < prizes_; ++prize) any |= strip(prize, column, y);
    return any;
  }
  [[nodiscard]] uint16_t at(int x, int y) const {
    uint32_t bits = 0;
    for (int prize = 0; prize < prizes_; ++prize)
      bits |= (strip(prize, x / kTileWidth, y) >> (x % kTileWidth) & 1U) << prize;
    return static_cast<uint16_t>(bits);
  }
  [[nodiscard]] RevealMask unpacked() const;

 private:
  PackedMask(Size size, int prizes);
  [[nodiscard]] size_t index(int prize, int column, int y) const {
    return static_cast<size_t>((ptrdiff_t{column} * size_.height + y) * prizes_ + prize);
  }

  Size size_;
  int prizes_ = 0;
  HeapVector<uint32_t> strips_;
};

// A strip's word, with the bit of each of its first `count` values for which `holds`.
template <typename Value, typename Holds>
uint32_t strip_where(const Value* values, int count, const Holds& holds) {
  uint32_t bits = 0;
  for (int x = 0; x < count; ++x) bits |= (holds(values[x]) ? 1U : 0U) << x;
  return bits;
}

// Calls visit(column, y, left, count) for each whole strip that meets `rect`, up to the canvas's edge.
template <typename Visit>
void for_each_strip(const Rect& rect, Size canvas, const Visit& visit) {
  for (int y = rect.top; y < rect.bottom && !rect.empty(); ++y) {
    for (int column = rect.left / kTileWidth; column < tile_columns(rect.right); ++column)
      visit(column, y, column * kTileWidth, std::min(kTileWidth, canvas.width - column * kTileWidth));
  }
}

}  // namespace sandsweep
