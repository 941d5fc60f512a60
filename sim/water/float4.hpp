#pragma once

#include <cstddef>

namespace sandsweep::water {

// Four floats that move together. Arithmetic is by component, in a form that compilers put in one register.
struct alignas(16) Float4 {
  float x = 0;
  float y = 0;
  float z = 0;
  float w = 0;

  float operator[](size_t i) const { return i == 0 ? x : i == 1 ? y : i == 2 ? z : w; }
};

inline Float4 operator+(Float4 a, Float4 b) { return {a.x + b.x, a.y + b.y, a.z + b.z, a.w + b.w}; }
inline Float4 operator-(Float4 a, Float4 b) { return {a.x - b.x, a.y - b.y, a.z - b.z, a.w - b.w}; }
inline Float4 operator*(Float4 a, Float4 b) { return {a.x * b.x, a.y * b.y, a.z * b.z, a.w * b.w}; }
inline Float4 operator*(Float4 a, float b) { return {a.x * b, a.y * b, a.z * b, a.w * b}; }
inline Float4 operator/(Float4 a, float b) { return {a.x / b, a.y / b, a.z / b, a.w / b}; }
inline Float4& operator+=(Float4& a, Float4 b) { return a = a + b; }

}  // namespace sandsweep::water
