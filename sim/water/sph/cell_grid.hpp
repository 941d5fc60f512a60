#pragma once

#include <array>
#include <compare>
#include <span>

#include "sim/core/heap.hpp"
#include "sim/water/sph/kernels.hpp"

// Particles sorted into cubic cells. Only cells that hold some exist, and a hash table finds them, so space
// has no bounds. Each thread bins its own particles, the grid merges the bins, and each thread moves its
// particles to their places.
namespace sandsweep::water {

template <typename... Values>
size_t bytes_held(const HeapVector<Values>&... vectors) {
  return (... + (vectors.capacity() * sizeof(Values)));
}

struct CellKey {
  int32_t x = 0;
  int32_t y = 0;
  int32_t z = 0;
  auto operator<=>(const CellKey&) const = default;
};

// A key starts at the slot that these low bits name, and goes on to the next while that is taken.
inline uint32_t hash_of(CellKey key) {
  const uint32_t mixed = static_cast<uint32_t>(key.x) * 0x9E3779B1U +
                         static_cast<uint32_t>(key.y) * 0x85EBCA77U +
                         static_cast<uint32_t>(key.z) * 0xC2B2AE3DU;
  return mixed ^ mixed >> 15;
}

// From cells to numbers.
class CellTable {
 public:
  void clear();
  // The key's number, which becomes `value` if it had none.
  int32_t find_or_add(CellKey key, int32_t value) {
    Slot& slot = slots_[slot_of(key)];
    if (slot.value != kNone) return slot.value;
    slot = {key, value};
    if (3 * ++count_ > slots_.size()) grow();
    return value;
  }
  [[nodiscard]] size_t bytes() const { return bytes_held(slots_); }

 private:
  static constexpr int32_t kNone = -1;

  struct Slot {
    CellKey key;
    int32_t value = kNone;
  };

  [[nodiscard]] size_t slot_of(CellKey key) const {
    const size_t mask = slots_.size() - 1;
    size_t slot = hash_of(key) & mask;
    while (slots_[slot].value != kNone && slots_[slot].key != key) slot = (slot + 1) & mask;
    return slot;
  }
  void grow();

  HeapVector<Slot> slots_ = HeapVector<Slot>(64);
  size_t count_ = 0;
};

// Some of the particles, counted by cell.
class alignas(64) CellBins {
 public:
  // Any two of `positions`, which must be finite, that are within `reach` get the same or touching cells.
  void fill(std::span<const Float4> positions, float reach);
  // Once merged, and once for each particle: where it goes in the sorted order.
  size_t take_place(size_t particle) {
    return static_cast<size_t>(tallies_[static_cast<size_t>(bin_of_[particle])]++);
  }
  [[nodiscard]] size_t bytes() const { return table_.bytes() + bytes_held(bins_, tallies_, bin_of_); }

 private:
  friend class CellGrid;

  struct Bin {
    CellKey key;
    int32_t number;
  };

  CellTable table_;
  HeapVector<Bin> bins_;         // By key.
  HeapVector<int32_t> tallies_;  // By number: a bin's count, which merging turns into its next place.
  HeapVector<int32_t> bin_of_;
  size_t merged_ = 0;
};

class CellGrid {
 public:
  struct Cell {
    CellKey key;
    IndexRange particles;
  };

  void merge(std::span<CellBins> all);

  // By x, then y, then z, which is also the order of their particles.
  [[nodiscard]] std::span<const Cell> cells() const { return cells_; }
  // Where in cells() the last call found each row. They only move forward, and start at or before `cell`.
  using Cursors = std::array<size_t, 5>;
  [[nodiscard]] HalfShell half_shell_of(const Cell& cell, Cursors& cursors) const;
  [[nodiscard]] size_t bytes() const { return bytes_held(cells_); }

 private:
  HeapVector<Cell> cells_;
};

}  // namespace sandsweep::water
