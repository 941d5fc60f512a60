#pragma once

#include "sim/core/integer_math.hpp"

// Noise that has the same bits on every processor.
namespace sandsweep {

constexpr int noise31(int place, uint32_t key) {
  return static_cast<int>(mix32(static_cast<uint32_t>(place) + key) >> 1);
}

// Smooth noise from 0 to 255 along `place`, with knots 256 apart.
constexpr int ripple(int place, uint32_t key) {
  const int left = noise31(place >> 8, key) >> 23;
  const int right = noise31(place >> 8, key + 1) >> 23;
  const int between = place & 255;
  return left + (((right - left) * ((between * between * (768 - 2 * between)) >> 16)) >> 8);
}

}  // namespace sandsweep
