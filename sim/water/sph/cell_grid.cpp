#include "sim/water/sph/cell_grid.hpp"

#include <algorithm>

namespace sandsweep::water {
namespace {

constexpr int32_t kEmpty = -1;

// Cells beyond the range of an int merge with the last, which costs time but loses no pair.
int32_t cell_along(float coordinate, double per_cell) {
  constexpr double kFarthest = 1 << 29;
  return static_cast<int32_t>(std::min(std::max(coordinate * per_cell, -kFarthest), kFarthest) + kFarthest) -
         int32_t{1 << 29};
}

}  // namespace

uint32_t CellGrid::hash_of(Key key) {
  const uint32_t mixed = static_cast<uint32_t>(key.x) * 0x9E3779B1U +
                         static_cast<uint32_t>(key.y) * 0x85EBCA77U +
                         static_cast<uint32_t>(key.z) * 0xC2B2AE3DU;
  return mixed ^ mixed >> 15;
}

size_t CellGrid::slot_of(Key key) const {
  const size_t mask = slots_.size() - 1;
  size_t slot = hash_of(key) & mask;
  while (slots_[slot] != kEmpty && cells_[static_cast<size_t>(slots_[slot])].key != key)
    slot = (slot + 1) & mask;
  return slot;
}

void CellGrid::index_cells() {
  std::fill(slots_.begin(), slots_.end(), kEmpty);
  for (size_t i = 0; i < cells_.size(); ++i) slots_[slot_of(cells_[i].key)] = static_cast<int32_t>(i);
}

int32_t CellGrid::add(Key key) {
  int32_t& slot = slots_[slot_of(key)];
  if (slot != kEmpty) return slot;
  const auto index = static_cast<int32_t>(cells_.size());
  slot = index;
  // Until the cells are sorted, a cell's run holds its first index and its count.
  cells_.push_back({key, {index, 0}});
  if (4 * cells_.size() > slots_.size()) {
    slots_.resize(2 * slots_.size());
    index_cells();
  }
  return index;
}

void CellGrid::sort(std::span<const Quad> positions, float reach) {
  const double per_cell = 1 / (1.00001 * reach);  // A distance in floats can round down to within reach.
  cells_.clear();
  index_cells();
  cell_of_.resize(positions.size());
  order_.resize(positions.size());
  for (size_t i = 0; i < positions.size(); ++i) {
    const Quad& at = positions[i];
    cell_of_[i] = add({cell_along(at.x, per_cell), cell_along(at.y, per_cell), cell_along(at.z, per_cell)});
    ++cells_[static_cast<size_t>(cell_of_[i])].particles.end;
  }

  std::sort(cells_.begin(), cells_.end(), [](const Cell& a, const Cell& b) { return a.key < b.key; });
  index_cells();
  next_.resize(cells_.size());
  int placed = 0;
  for (Cell& cell : cells_) {
    next_[static_cast<size_t>(cell.particles.begin)] = placed;
    cell.particles = {placed, placed + cell.particles.end};
    placed = cell.particles.end;
  }
  for (size_t i = 0; i < positions.size(); ++i)
    order_[static_cast<size_t>(next_[static_cast<size_t>(cell_of_[i])]++)] = static_cast<int32_t>(i);
}

Run CellGrid::row(Key first, int32_t last_z) const {
  for (; first.z <= last_z; ++first.z) {
    const int32_t index = slots_[slot_of(first)];
    if (index == kEmpty) continue;
    const Key last{first.x, first.y, last_z};
    auto cell = cells_.begin() + index;
    Run run = cell->particles;
    while (++cell != cells_.end() && cell->key <= last) run.end = cell->particles.end;
    return run;
  }
  return {};
}

Ahead CellGrid::ahead_of(const Cell& cell) const {
  const auto [x, y, z] = cell.key;
  return {{row(cell.key, z + 1), row({x, y + 1, z - 1}, z + 1), row({x + 1, y - 1, z - 1}, z + 1),
           row({x + 1, y, z - 1}, z + 1), row({x + 1, y + 1, z - 1}, z + 1)}};
}

}  // namespace sandsweep::water
