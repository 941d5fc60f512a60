#include "render/water/gpu_cost.hpp"

#include "render/water/screen_surface.hpp"
#include "render/water/waves.hpp"

namespace sandsweep::water {
namespace {

double area(Size size) { return static_cast<double>(size.width) * size.height; }

}  // namespace

GpuCost gpu_cost_of(const Scene& scene, int particles, Size viewport) {
  constexpr double kWithMipmaps = 4 * 4.0 / 3;
  const Physics& physics = scene.physics;
  viewport = {std::max(viewport.width, 1), std::max(viewport.height, 1)};
  const Size canvas = canvas_of(physics.tank);
  const double prize_layer =
      area(canvas) * std::pow(std::min(2.0, 2048.0 / std::max(canvas.width, canvas.height)), 2);
  // The dry picture and its depth, a depth buffer, the surface, and the shaded water.
  double bytes = area(viewport) * (4 + 4 + 4 + 8 + 4) + (area(kLiningSize) + prize_layer) * kWithMipmaps +
                 kWavesSide * kWavesSide * 4;
  // The surface, its shading, and the finish.
  GpuCost cost{.passes = 3, .pixels = 3 * area(viewport)};
  if (scene.look.surface == Surface::kMesh) {
    // Four vertices of 24 bytes, and twice as many triangles of 12, for each particle's face of the floor and
    // the top.
    const double faces =
        std::min(6.0 * particles, 3 * physics.tank.x * physics.tank.z / std::pow(physics.spacing, 2));
    bytes += faces * 4 * (24 + 2 * 12);
  } else {
    const Framing framing(scene, {}, viewport);
    const double small = area(ScreenSurface::small_size(physics, framing));
    bytes += small * (4 + 2 * 4 + 8) + particles * 1.5 * sizeof(Balls::Ball);
    cost.passes += ScreenSurface::kSmoothingPasses + 2;
    cost.pixels += small * (ScreenSurface::kSmoothingPasses + 1) +
                   particles * std::pow(1.7 * physics.spacing / framing.pixel, 2) * small / area(viewport);
  }
  cost.bytes = static_cast<size_t>(bytes);
  return cost;
}

}  // namespace sandsweep::water
