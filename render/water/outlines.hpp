#pragma once

#include "render/water/framing.hpp"
#include "sim/core/heap.hpp"
#include "sim/water/surface/splat_grid.hpp"

namespace sandsweep::water {

// Divides the view from the top into tiles, and picks those that may hold an outline: where the water's depth
// changes fast, or runs out. They are a limited share of a large picture, so that a splash cannot cost a
// frame.
class Outlines {
 public:
  // The first channel of `columns` is the depth.
  void find(const SplatGrid& columns, double spacing, const Framing& framing, const Rect& pixels);
  // The picked tiles or the rest, joined along their rows.
  [[nodiscard]] const HeapVector<Rect>& rects(bool picked) const { return rects_[picked ? 1 : 0]; }

 private:
  struct Tile {
    Rect pixels;
    float steepness;
  };

  HeapVector<Tile> tiles_;
  HeapVector<float> ranking_;
  std::array<HeapVector<Rect>, 2> rects_;
};

}  // namespace sandsweep::water
