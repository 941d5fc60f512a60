#pragma once

#include "sim/core/heap.hpp"
#include "sim/water/sph/cell_grid.hpp"

namespace sandsweep::water {

// Every pair within reach whose earlier particle lies in one run of the sorted particles.
class PairList {
 public:
  // `anchors` are the grid's particles in its order, with a block to spare.
  void search(const CellGrid& grid, Anchors anchors, IndexRange owners, float reach, const Kernels& kernels);

  // Indices count from the start of the run.
  [[nodiscard]] const Pairs& pairs() const { return pairs_; }
  // Greater than every index in pairs(), padding included.
  [[nodiscard]] int extent() const { return extent_; }
  [[nodiscard]] size_t bytes() const { return bytes_held(owners_, others_, gaps_, strips_); }

 private:
  void make_room(size_t blocks, int block);

  HeapVector<uint32_t> owners_;
  HeapVector<int32_t> others_;
  HeapVector<float> gaps_;
  HeapVector<CandidateLanes> strips_;
  Pairs pairs_{};
  int extent_ = 0;
};

}  // namespace sandsweep::water
