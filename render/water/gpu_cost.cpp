#include "render/water/gpu_cost.hpp"

#include "render/water/screen_surface.hpp"
#include "render/water/waves.hpp"

namespace sandsweep::water {
namespace {

double area(Size size) { return static_cast<double>(size.width) * size.height; }

}  // namespace

GpuCost gpu_cost_of(const Parameters& scene, int particles, Size viewport) {
  constexpr double kWithMipmaps = 4 * 4.0 / 3;
  const Physics& physics = scene.physics;
  viewport = {std::max(viewport.width, 1), std::max(viewport.height, 1)};
  const Size canvas = canvas_of(physics.tank);
  const double prize_layer =
      area(canvas) * std::pow(std::min(2.0, 2048.0 / std::max(canvas.width, canvas.height)), 2);
  // The dry picture and its depth, a depth buffer, the surface, and the shaded water.
  double bytes = area(viewport) * (4 + 4 + 4 + 8 + 4) + (area(kLiningSize) + prize_layer) * kWithMipmaps +
                 kWavesSide * kWavesSide * 4;
  // The surface; the shadow; the shading, with 12 samples; the edges, with 7; and the margins.
  GpuCost cost{.passes = 5, .fetches = (12 + 7) * area(viewport)};
  if (scene.look.surface == Surface::kMesh) {
    // Four vertices of 24 bytes, and twice as many triangles of 12, for each particle's face of the floor and
    // the top.
    const double faces =
        std::min(6.0 * particles, 3 * physics.tank.x * physics.tank.z / std::pow(physics.spacing, 2));
    bytes += faces * 4 * (24 + 2 * 12);
    cost.desktop_ms = 0.3 + particles * 0.0003 + faces * 0.0005;
  } else {
    const Framing framing(scene, {}, viewport);
    const double small = area(ScreenSurface::small_size(physics, framing));
    bytes += small * (4 + 2 * 4 + 8) + particles * 1.5 * sizeof(SphereBatch::Sphere);
    // The spheres, two trims, six smoothings and the normals. Enlarging takes four samples.
    cost.passes += 10;
    cost.fetches += small * (2 * 19 + 6 * 11 + 31) + 4 * area(viewport);
    cost.desktop_ms = 0.3 + particles * 0.0001;
  }
  cost.bytes = static_cast<size_t>(bytes);
  return cost;
}

}  // namespace sandsweep::water
