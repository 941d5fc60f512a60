#pragma once

#include <memory>

#include "sim/core/heap.hpp"
#include "sim/sand/solver.hpp"

namespace sandsweep::sand {

// The changing planes at one moment. Snapshots of one dig share the tiles that did not change between them.
class Snapshot {
 public:
  static Snapshot of(const ChangingPlanes& planes);

  [[nodiscard]] bool empty() const { return tiles_.empty(); }
  // `planes` has the canvas's size.
  void copy_to(ChangingPlanes& planes) const;

  // `changed` is what the solver has changed since it held this snapshot.
  [[nodiscard]] Snapshot updated(Solver& solver, Size canvas, const TileMask& changed) const;
  // Makes the solver, which holds `held` plus `changed`, hold this snapshot. Returns what it wrote.
  TileMask write_to(Solver& solver, Size canvas, const Snapshot& held, const TileMask& changed) const;

  // The memory that this snapshot adds to `earlier`.
  [[nodiscard]] size_t bytes_beyond(const Snapshot& earlier) const;

 private:
  HeapVector<std::shared_ptr<const ChangingPlanes>> tiles_;
};

}  // namespace sandsweep::sand
