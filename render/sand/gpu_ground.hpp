#pragma once

#include <array>

#include "render/gl/texture.hpp"
#include "sim/sand/changing_planes.hpp"

namespace sandsweep::sand {

// What the GPU solver holds for model 2, as shaders/sand/excavation/ground.glsl reads it: the terrain, and a
// plane of packed heights beside each of its two states.
class GpuGround {
 public:
  static constexpr int kPackedUnit = 2;
  static constexpr int kTerrainUnit = 3;

  explicit GpuGround(const std::array<gl::Target, 2>& states);

  void write_terrain(const Rect& rect, const Terrain& terrain) const;
  void write(size_t state, const Rect& rect, const ChangingPlanes& planes) const;
  void read(size_t state, const Rect& rect, ChangingPlanes& planes) const;

  void bind(size_t state) const;
  // Draws into that state and its packed heights.
  void bind_target(size_t state) const { both_[state].bind(); }

 private:
  gl::Texture terrain_;
  std::array<gl::Target, 2> packed_;
  std::array<gl::Framebuffer, 2> both_;
};

}  // namespace sandsweep::sand
