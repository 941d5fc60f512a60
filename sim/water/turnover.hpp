#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <span>

#include "sim/core/heap.hpp"
#include "sim/core/vec3.hpp"

namespace sandsweep::water {

// A nozzle's water, as it leaves the mouth.
struct Stream {
  Vec3 mouth;
  Vec3 velocity;
  double radius = 0;
};

// The seconds in which something that rises at `climb` comes down by `height`. 0 if it never does.
inline double flight_time(double height, double climb, double gravity) {
  const double sinking = std::sqrt(climb * climb + 2 * gravity * std::max(height, 0.0)) - climb;
  return sinking > 0 ? 2 * std::max(height, 0.0) / sinking : 0;
}

// How the list of particles changed in a step: some joined it at its end, and then some left it.
struct Turnover {
  size_t joined = 0;
  std::span<const uint32_t> left{};   // Their places in the longer list, in order.
  std::span<const Stream> streams{};  // Of the nozzles that ran.

  // Keeps a list with an item for each particle in step. Calls leaves(item) for each that goes.
  template <typename Item, typename Leaves>
  void apply(HeapVector<Item>& items, const Leaves& leaves) const {
    items.resize(items.size() + joined);
    if (left.empty()) return;
    size_t kept = left.front();
    auto next = left.begin();
    for (size_t index = kept; index < items.size(); ++index) {
      if (next != left.end() && *next == index) {
        leaves(items[index]);
        ++next;
      } else {
        items[kept++] = items[index];
      }
    }
    items.resize(kept);
  }
};

}  // namespace sandsweep::water
