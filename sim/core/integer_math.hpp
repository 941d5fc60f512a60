#pragma once

#include <cstdint>

// Arithmetic that gives the same bits on every processor. shaders/common/integer_math.glsl is its twin.
namespace sandsweep {

inline constexpr int kQuarterTurn = 4096;

// Sine of `angle` (-kQuarterTurn to kQuarterTurn), times 4096.
constexpr int sine(int angle) {
  const int size = angle < 0 ? -angle : angle;
  const int square = (size * size) >> 12;
  const int value = (size * (6433 - ((square * (2635 - ((square * 298) >> 12))) >> 12))) >> 12;
  return angle < 0 ? -value : value;
}

constexpr int cosine(int angle) { return sine(kQuarterTurn - (angle < 0 ? -angle : angle)); }

constexpr uint32_t mix32(uint32_t value) {
  value = (value ^ (value >> 16)) * 0x9E3779B1U;
  value = (value ^ (value >> 15)) * 0x85EBCA77U;
  return value ^ (value >> 16);
}

constexpr uint32_t row_key(int y, uint32_t salt) { return mix32(salt + static_cast<uint32_t>(y)); }

constexpr int64_t floor_sqrt(int64_t value) {
  int64_t root = 0;
  for (int64_t bit = int64_t{1} << 30; bit > 0; bit >>= 1) {
    if ((root + bit) * (root + bit) <= value) root += bit;
  }
  return root;
}

// Division to the nearest, with halves away from zero. `divisor` is positive.
constexpr int64_t rounded_quotient(int64_t value, int64_t divisor) {
  return (value < 0 ? value - divisor / 2 : value + divisor / 2) / divisor;
}

}  // namespace sandsweep
