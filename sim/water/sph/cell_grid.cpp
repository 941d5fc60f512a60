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
  for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(2 * slots_.size()))) {
    if (slot.value != kNone) slots_[slot_of(slot.key)] = slot;
  }
}

void CellBins::fill(std::span<const Quad> positions, float reach) {
  const double per_cell = 1 / (1.00001 * reach);  // A distance in floats can round down to within reach.
  table_.clear();
  bins_.clear();
  tallies_.clear();
  bin_of_.resize(positions.size());
  merged_ = 0;
  for (size_t i = 0; i < positions.size(); ++i) {
    const Quad& at = positions[i];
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
  table_.clear();
  for (int placed = 0;;) {
    CellBins* first = nullptr;
    for (CellBins& bins : all) {
      if (bins.merged_ == bins.bins_.size()) continue;
      if (first == nullptr || bins.bins_[bins.merged_].key < first->bins_[first->merged_].key) first = &bins;
    }
    if (first == nullptr) return;
    const CellBins::Bin& bin = first->bins_[first->merged_++];
    if (cells_.empty() || cells_.back().key != bin.key) {
      table_.find_or_add(bin.key, static_cast<int32_t>(cells_.size()));
      cells_.push_back({bin.key, {placed, placed}});
    }
    placed += std::exchange(first->tallies_[static_cast<size_t>(bin.number)], placed);
    cells_.back().particles.end = placed;
  }
}

Ahead CellGrid::ahead_of(const Cell& cell) const {
  const CellKey at = cell.key;
  // The cells of a row follow each other, so only its first needs looking up.
  const auto row_from = [&](const Cell* first) {
    const CellKey last{first->key.x, first->key.y, at.z + 1};
    Run run = first->particles;
    while (++first != cells_.data() + cells_.size() && first->key <= last) run.end = first->particles.end;
    return run;
  };
  const auto row = [&](int32_t dx, int32_t dy) {
    for (int32_t z = at.z - 1; z <= at.z + 1; ++z) {
      const int32_t index = table_.find({at.x + dx, at.y + dy, z});
      if (index != CellTable::kNone) return row_from(cells_.data() + index);
    }
    return Run();
  };
  return {{row_from(&cell), row(0, 1), row(1, -1), row(1, 0), row(1, 1)}};
}

}  // namespace sandsweep::water
