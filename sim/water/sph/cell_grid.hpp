#pragma once

#include <compare>
#include <span>
#include <vector>

#include "sim/water/sph/kernels.hpp"

namespace sandsweep::water {

template <typename... Values>
size_t bytes_held(const std::vector<Values>&... vectors) {
  return (... + (vectors.capacity() * sizeof(Values)));
}

// Particles sorted into cubic cells. Only cells that hold some exist, and a hash table finds them, so space
// has no bounds.
class CellGrid {
 public:
  struct Key {
    int32_t x = 0;
    int32_t y = 0;
    int32_t z = 0;
    auto operator<=>(const Key&) const = default;
  };

  struct Cell {
    Key key;
    Run particles;
  };

  // The table has a power of two of slots, and a key starts at the slot that its hash's low bits name.
  static uint32_t hash_of(Key key);

  // Any two of `positions`, which must be finite, that are within `reach` get the same or touching cells.
  void sort(std::span<const Quad> positions, float reach);

  // For each place in the sorted order, the index that its particle had.
  [[nodiscard]] std::span<const int32_t> order() const { return order_; }
  // By x, then y, then z, which is also the order of their particles.
  [[nodiscard]] std::span<const Cell> cells() const { return cells_; }
  [[nodiscard]] Ahead ahead_of(const Cell& cell) const;
  [[nodiscard]] size_t bytes() const { return bytes_held(cells_, slots_, cell_of_, next_, order_); }

 private:
  [[nodiscard]] size_t slot_of(Key key) const;
  int32_t add(Key key);
  void index_cells();
  [[nodiscard]] Run row(Key first, int32_t last_z) const;

  std::vector<Cell> cells_;
  std::vector<int32_t> slots_ = std::vector<int32_t>(64);  // Indices of cells.
  std::vector<int32_t> cell_of_;
  std::vector<int32_t> next_;
  std::vector<int32_t> order_;
};

}  // namespace sandsweep::water
