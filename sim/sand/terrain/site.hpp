#pragma once

#include <span>

#include "sim/core/prize.hpp"
#include "sim/sand/settings.hpp"

namespace sandsweep::sand {

// What an artist made. It is only looked at while a Terrain is laid. Model 1 has just the lowest stratum.
struct Site {
  const ThicknessMap& lowest;
  std::span<const ThicknessMap> upper{};  // Bottom first.
  const ThicknessMap* floor = nullptr;    // Or empty, if it is flat.
  std::span<const Prize> prizes{};

  [[nodiscard]] bool has_floor() const { return floor != nullptr && !floor->empty(); }
};

}  // namespace sandsweep::sand
