#pragma once

#include <vector>

#include "sim/pull/layout.hpp"

namespace sandsweep {

// Where one prize of a pull lies, whatever it is. Lengths are texels.
struct Berth {
  ImagePoint centre;
  double size = 0;
  double angle = 0;

  // An outline that is fitted to it stays this near to its centre, at any angle.
  [[nodiscard]] double reach() const { return 0.6 * size; }
  // With the hollow that it is sunk in.
  [[nodiscard]] double hollow_reach(Size canvas) const { return reach() + 0.065 * canvas.shorter(); }
};

// One is the slot, moved by the seed. Several lie apart in rows, in an order that tells nothing.
std::vector<Berth> berths_for(const Slot& slot, const Variation& vary, size_t count, Size canvas,
                              uint32_t seed);

}  // namespace sandsweep
