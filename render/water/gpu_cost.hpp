#pragma once

#include "sim/water/parameters.hpp"

namespace sandsweep::water {

inline constexpr Size kLiningSize{1024, 1024};
inline constexpr Size kOpennessSize{192, 192};

// An estimate for a frame in which the water moves and the camera does not. It needs no GL.
struct GpuCost {
  size_t bytes = 0;       // Of textures and buffers, without the prizes' own pictures.
  int passes = 0;         // Each is one draw call.
  double fetches = 0;     // Texture samples in those passes, if water covers the whole viewport.
  double desktop_ms = 0;  // The CPU's part, on one core: the mesh or the spheres, and the maps.
};

// `particles` is the most that the scene holds, as in cost_of().
GpuCost gpu_cost_of(const Parameters& scene, int particles, Size viewport);

}  // namespace sandsweep::water
