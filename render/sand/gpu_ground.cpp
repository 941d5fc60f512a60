#include "render/sand/gpu_ground.hpp"

#include "render/gl/api.hpp"

namespace sandsweep::sand {
namespace {

gl::Target packed_beside(const gl::Target& state) {
  return {state.texture.api(), state.texture.size(), gl::kR32ui};
}

}  // namespace

GpuGround::GpuGround(const std::array<gl::Target, 2>& states)
    : terrain_(states[0].texture.api(), states[0].texture.size(), gl::kRgba16ui),
      packed_{packed_beside(states[0]), packed_beside(states[1])},
      both_{gl::Framebuffer({&states[0].texture, &packed_[0].texture}),
            gl::Framebuffer({&states[1].texture, &packed_[1].texture})} {}

void GpuGround::write_terrain(const Rect& rect, const Terrain& terrain) const {
  HeapVector<std::array<uint16_t, 4>> texels;
  for_each_band(rect, 4 * kTileHeight, [&](const Rect& band) {
    texels.clear();
    for (int y = band.top; y < band.bottom; ++y) {
      for (int x = band.left; x < band.right; ++x) {
        const auto bottom = [&](size_t stratum) {
          return stratum < terrain.strata() ? terrain.bottom_row(stratum, y)[x] : 0;
        };
        texels.push_back(
            {static_cast<uint16_t>(terrain.floor(x, y)), static_cast<uint16_t>(terrain.shelter(x, y)),
             static_cast<uint16_t>(bottom(1) | bottom(2) << 8), static_cast<uint16_t>(bottom(3))});
      }
    }
    terrain_.upload(band, texels.data());
  });
}

void GpuGround::write(size_t state, const Rect& rect, const ChangingPlanes& planes) const {
  const HeapVector<uint32_t> wide(planes.packed_row(0), planes.packed_row(0) + rect.size().area());
  packed_[state].texture.upload(rect, wide.data());
}

void GpuGround::read(size_t state, const Rect& rect, ChangingPlanes& planes) const {
  HeapVector<std::array<uint32_t, 4>> wide(rect.size().area());
  packed_[state].framebuffer.bind();
  terrain_.api().ReadPixels(rect.left, rect.top, rect.width(), rect.height(), GL_RGBA_INTEGER,
                            GL_UNSIGNED_INT, wide.data());
  std::transform(wide.begin(), wide.end(), planes.packed_row(0),
                 [](const std::array<uint32_t, 4>& texel) { return static_cast<uint16_t>(texel[0]); });
}

void GpuGround::bind(size_t state) const {
  terrain_.bind(kTerrainUnit);
  packed_[state].texture.bind(kPackedUnit);
}

}  // namespace sandsweep::sand
