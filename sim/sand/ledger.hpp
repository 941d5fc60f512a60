#pragma once

#include <cstdint>

namespace sandsweep::sand {

// Always: initial = present + lost + spilled, in units of 1 / kUnitThickness over one texel.
struct Ledger {
  int64_t initial = 0;
  int64_t lost = 0;
  int64_t spilled = 0;
  bool operator==(const Ledger&) const = default;
};

}  // namespace sandsweep::sand
