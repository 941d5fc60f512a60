#pragma once

#include "render/gl/program.hpp"
#include "render/gl/rect_batch.hpp"
#include "render/water/framing.hpp"
#include "render/water/sphere_batch.hpp"
#include "render/water/water_renderer.hpp"
#include "sim/water/surface/mean_surface.hpp"

namespace sandsweep::water {

// Fills the surface buffer from the smoothed depths of spheres. They are drawn and smoothed in a smaller
// picture, in which a particle is only a few texels wide, so that a wide filter needs few taps.
class ScreenSurface {
 public:
  explicit ScreenSurface(const gl::Api& api);

  static Size small_size(const Physics& physics, const Framing& framing);
  // `wet` holds every pixel that water may cover.
  void draw(const Frame& frame, const Framing& framing, const Rect& wet, const gl::DeepTarget& surface);

 private:
  struct Targets {
    Targets(const gl::Api& api, Size size);

    gl::Texture depth;
    std::array<gl::DeepTarget, 2> depths;
    gl::DeepTarget surface;
  };

  void list_balls(const Frame& frame);
  void find_levels(const Frame& frame);

  const gl::Api& api_;
  std::optional<Targets> small_;
  MeanSurface mean_surface_;
  std::vector<Float4> tops_;
  std::optional<gl::Texture> mean_surface_texture_;
  gl::Program spheres_;
  gl::Program trim_;
  gl::Program smooth_;
  gl::Program normals_;
  gl::Program enlarge_;
  SphereBatch batch_;
  gl::RectBatch rects_;
};

}  // namespace sandsweep::water
