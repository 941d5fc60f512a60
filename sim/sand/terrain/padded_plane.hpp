#pragma once

#include "sim/core/heap.hpp"
#include "sim/core/tile_mask.hpp"

namespace sandsweep::sand {

// A grid that vectors can read: whole tiles wide, with a tile's width of zeros before and after each row.
template <typename T>
class PaddedPlane {
 public:
  PaddedPlane() = default;
  explicit PaddedPlane(Size size)
      : pitch_((tile_columns(size.width) + 1) * kTileWidth),
        values_(Size{pitch_, size.height}.area() + kTileWidth) {}

  T* row(int y) { return values_.data() + kTileWidth + ptrdiff_t{pitch_} * y; }
  [[nodiscard]] const T* row(int y) const { return values_.data() + kTileWidth + ptrdiff_t{pitch_} * y; }
  [[nodiscard]] int at(int x, int y) const { return row(y)[x]; }

 private:
  int pitch_ = 0;
  HeapVector<T> values_;
};

}  // namespace sandsweep::sand
