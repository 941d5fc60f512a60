#include "sim/water/sph/pair_list.hpp"

#include <algorithm>

namespace sandsweep::water {

void PairList::make_room(size_t blocks, int block) {
  if (pairs_.blocks + blocks <= owners_.size()) return;
  owners_.resize((pairs_.blocks + blocks) * 5 / 4);
  others_.resize(owners_.size() * static_cast<size_t>(block));
  pairs_.owners = owners_.data();
  pairs_.others = others_.data();
}

void PairList::search(const CellGrid& grid, Anchors anchors, IndexRange owners, float reach,
                      const Kernels& kernels) {
  const int start = owners.begin;
  const Anchors from_start{anchors.x + start, anchors.y + start, anchors.z + start};
  pairs_.blocks = 0;
  extent_ = owners.end - start + kBlock;

  const auto cells = grid.cells();
  auto cell = std::partition_point(cells.begin(), cells.end(),
                                   [&](const CellGrid::Cell& each) { return each.particles.end <= start; });
  CellGrid::Cursors cursors;
  cursors.fill(static_cast<size_t>(cell - cells.begin()));
  for (; cell != cells.end() && cell->particles.begin < owners.end; ++cell) {
    const IndexRange own{std::max(cell->particles.begin, start) - start,
                         std::min(cell->particles.end, owners.end) - start};
    HalfShell shell = grid.half_shell_of(*cell, cursors);
    int candidates = 0;
    for (IndexRange& row : shell.rows) {
      row = {row.begin - start, row.end - start};
      candidates += row.end - row.begin;
      extent_ = std::max(extent_, row.end);
    }
    const auto most_blocks = static_cast<size_t>(candidates / kernels.block) + 2;
    make_room(static_cast<size_t>(own.end - own.begin) * most_blocks +
                  static_cast<size_t>(kUsualPairs / kernels.block),
              kernels.block);
    if (strips_.size() < static_cast<size_t>(candidates)) strips_.resize(2 * static_cast<size_t>(candidates));
    kernels.search(from_start, own, shell, reach, strips_.data(), pairs_);
  }
  const size_t gaps = 2 * pairs_.blocks * static_cast<size_t>(kernels.block);
  if (gaps > gaps_.size()) {
    gaps_ = decltype(gaps_)();
    gaps_.resize(gaps * 9 / 8);
  }
  pairs_.gaps = gaps_.data();
}

}  // namespace sandsweep::water
