#pragma once

#include <array>
#include <memory>
#include <vector>

#include "sim/sand/solver.hpp"

namespace sandsweep::sand {

// Every cell at one moment. Snapshots of one dig share the tiles that did not change between them.
class Snapshot {
 public:
  static Snapshot of(const Grid<Cell>& cells);

  [[nodiscard]] bool empty() const { return tiles_.empty(); }
  // `cells` has the canvas's size.
  void copy_to(Grid<Cell>& cells) const;

  // `changed` is what the solver has changed since it held this snapshot.
  [[nodiscard]] Snapshot updated(Solver& solver, Size canvas, const TileMask& changed) const;
  // Makes the solver, which holds `held` plus `changed`, hold this snapshot. Returns what it wrote.
  TileMask write_to(Solver& solver, Size canvas, const Snapshot& held, const TileMask& changed) const;

  // The memory that this snapshot adds to `earlier`.
  [[nodiscard]] size_t bytes_beyond(const Snapshot& earlier) const;

 private:
  using Tile = std::array<Cell, size_t{kTileWidth} * kTileHeight>;

  std::vector<std::shared_ptr<const Tile>> tiles_;
};

}  // namespace sandsweep::sand
