#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

// The marching cubes table. Corner c of a cube lies at (c & 1, c >> 1 & 1, c >> 2). The edge that leaves
// corner c in the positive direction of an axis has the number 3c + axis.
namespace sandsweep::water {

struct CubeCase {
  size_t count = 0;
  std::array<uint8_t, 15> edges{};  // Three to a triangle, anticlockwise as seen from the dry corners.
};

// Bit c of the index says that corner c is wet.
const std::array<CubeCase, 256>& cube_cases();

}  // namespace sandsweep::water
