#include "sim/sand/snapshot.hpp"

namespace sandsweep::sand {
namespace {

template <typename Visit>
void for_each_tile(Size canvas, const Visit& visit) {
  size_t index = 0;
  for (int row = 0; row < tile_rows(canvas.height); ++row) {
    for (int column = 0; column < tile_columns(canvas.width); ++column) {
      visit(index++, column, row, tile_rect(column, row).clipped(Rect::of(canvas)));
    }
  }
}

}  // namespace

Snapshot Snapshot::of(const ChangingPlanes& planes) {
  Snapshot snapshot;
  for_each_tile(planes.size(), [&](size_t /*index*/, int /*column*/, int /*row*/, const Rect& rect) {
    ChangingPlanes tile(rect.size(), planes.has_packed());
    tile.copy(planes, rect, 0, 0);
    snapshot.tiles_.push_back(share_on_heap<const ChangingPlanes>(std::move(tile)));
  });
  return snapshot;
}

void Snapshot::copy_to(ChangingPlanes& planes) const {
  for_each_tile(planes.size(), [&](size_t index, int /*column*/, int /*row*/, const Rect& rect) {
    planes.copy(*tiles_[index], Rect::of(tiles_[index]->size()), rect.left, rect.top);
  });
}

Snapshot Snapshot::updated(Solver& solver, Size canvas, const TileMask& changed) const {
  Snapshot next = *this;
  next.tiles_.resize(static_cast<size_t>(tile_columns(canvas.width)) *
                     static_cast<size_t>(tile_rows(canvas.height)));
  std::shared_ptr<const ChangingPlanes> previous;
  ChangingPlanes planes({}, solver.excavates());
  for_each_tile(canvas, [&](size_t index, int column, int row, const Rect& rect) {
    std::shared_ptr<const ChangingPlanes>& tile = next.tiles_[index];
    if (!tile || changed.has(column, row)) {
      solver.read(rect, planes);
      // Plans are generous and bare ground repeats, so many tiles need no copy.
      if (!tile || *tile != planes) {
        tile = previous && *previous == planes ? previous : share_on_heap<const ChangingPlanes>(planes);
      }
    }
    previous = tile;
  });
  return next;
}

TileMask Snapshot::write_to(Solver& solver, Size canvas, const Snapshot& held,
                            const TileMask& changed) const {
  TileMask written;
  for_each_tile(canvas, [&](size_t index, int column, int row, const Rect& rect) {
    if (!held.empty() && !changed.has(column, row) && held.tiles_[index] == tiles_[index]) return;
    solver.write(rect, *tiles_[index]);
    written.add(rect);
  });
  return written;
}

size_t Snapshot::bytes_beyond(const Snapshot& earlier) const {
  size_t bytes = tiles_.size() * sizeof(tiles_[0]);
  for (size_t i = 0; i < tiles_.size(); ++i) {
    const bool shared =
        (!earlier.empty() && earlier.tiles_[i] == tiles_[i]) || (i > 0 && tiles_[i - 1] == tiles_[i]);
    if (!shared) bytes += sizeof(ChangingPlanes) + tiles_[i]->bytes();
  }
  return bytes;
}

}  // namespace sandsweep::sand
