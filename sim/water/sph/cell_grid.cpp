#include "sim/water/sph/cell_grid.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace sandsweep::water {
namespace {

// Cells beyond the range of an int merge with the last, which costs time but loses no pair.
int32_t cell_along(float coordinate, double per_cell) {
  constexpr int32_t kFarthest = 1 << 29;
  const auto cell = static_cast<int64_t>(std::min(std::abs(coordinate * per_cell), double{kFarthest}));
  return static_cast<int32_t>(coordinate < 0 ? -1 - cell : cell);
}

}  // namespace

void CellTable::clear() {
  std::fill(slots_.begin(), slots_.end(), Slot());
  count_ = 0;
}

void CellTable::grow() {
  for (const Slot& slot : std::exchange(slots_, HeapVector<Slot>(2 * slots_.size()))) {
    if (slot.value != kNone) slots_[slot_of(slot.key)] = slot;
  }
}

void CellBins::fill(std::span<const Float4> positions, float reach) {
  const double per_cell = 1 / (1.00001 * reach);  // A distance in floats can round down to within reach.
  table_.clear();
  bins_.clear();
  tallies_.clear();
  bin_of_.resize(positions.size());
  merged_ = 0;
  for (size_t i = 0; i < positions.size(); ++i) {
    const Float4& at = positions[i];
    const CellKey key{cell_along(at.x, per_cell), cell_along(at.y, per_cell), cell_along(at.z, per_cell)};
    const auto fresh = static_cast<int32_t>(bins_.size());
    bin_of_[i] = table_.find_or_add(key, fresh);
    if (bin_of_[i] == fresh) {
      bins_.push_back({key, fresh});
      tallies_.push_back(0);
    }
    ++tallies_[static_cast<size_t>(bin_of_[i])];
  }
  std::sort(bins_.begin(), bins_.end(), [](const Bin& a, const Bin& b) { return a.key < b.key; });
}

void CellGrid::merge(std::span<CellBins> all) {
  cells_.clear();
  for (int placed = 0;;) {
    CellBins* first = nullptr;
    for (CellBins& bins : all) {
      if (bins.merged_ == bins.bins_.size()) continue;
      if (first == nullptr || bins.bins_[bins.merged_].key < first->bins_[first->merged_].key) first = &bins;
    }
    if (first == nullptr) return;
    const CellBins::Bin& bin = first->bins_[first->merged_++];
    if (cells_.empty() || cells_.back().key != bin.key) cells_.push_back({bin.key, {placed, placed}});
    placed += std::exchange(first->tallies_[static_cast<size_t>(bin.number)], placed);
    cells_.back().particles.end = placed;
  }
}

HalfShell CellGrid::half_shell_of(const Cell& cell, Cursors& cursors) const {
  const CellKey at = cell.key;
  const auto row = [&](size_t& cursor, CellKey first) {
    const CellKey last{first.x, first.y, at.z + 1};
    while (cursor < cells_.size() && cells_[cursor].key < first) ++cursor;
    size_t end = cursor;
    while (end < cells_.size() && cells_[end].key <= last) ++end;
    return end == cursor ? IndexRange()
                         : IndexRange{cells_[cursor].particles.begin, cells_[end - 1].particles.end};
  };
  return {{row(cursors[0], at), row(cursors[1], {at.x, at.y + 1, at.z - 1}),
           row(cursors[2], {at.x + 1, at.y - 1, at.z - 1}), row(cursors[3], {at.x + 1, at.y, at.z - 1}),
           row(cursors[4], {at.x + 1, at.y + 1, at.z - 1})}};
}

}  // namespace sandsweep::water
