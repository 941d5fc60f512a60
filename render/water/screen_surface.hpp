#pragma once

#include "render/gl/rect_batch.hpp"
#include "render/water/plan.hpp"
#include "render/water/scene_values.hpp"
#include "render/water/sphere_batch.hpp"
#include "render/water/water_renderer.hpp"
#include "sim/water/surface/mean_surface.hpp"

namespace sandsweep::water {

// The surface from the smoothed depths of spheres. They are drawn and smoothed in a smaller
// picture, in which a particle is only a few texels wide, so that a wide filter needs few taps.
class ScreenSurface {
 public:
  explicit ScreenSurface(const gl::Api& api);

  // Before `rects` is uploaded.
  void add_passes(const Parameters& scene, const Plan& plan, gl::RectBatch& rects);
  // Leaves the normals and depths bound to their unit, and `rects` bound.
  void draw(const Frame& frame, const Plan& plan, const SceneValues& values, const gl::RectBatch& rects);

 private:
  struct Targets {
    Targets(const gl::Api& api, Size size);

    gl::Texture depth;
    std::array<gl::Target, 2> depths;
    gl::Framebuffer spheres;
    gl::Target surface;
  };

  struct Pass {
    const gl::Program* program;
    gl::RectBatch::Range range;
  };

  void list_balls(const Frame& frame);
  void find_levels(const Frame& frame);

  const gl::Api& api_;
  std::optional<Targets> small_;
  MeanSurface mean_surface_;
  HeapVector<Float4> tops_;
  std::optional<gl::Texture> mean_surface_texture_;
  gl::Program spheres_;
  gl::Program trim_;
  gl::Program smooth_;
  gl::Program normals_;
  SphereBatch batch_;
  HeapVector<Pass> passes_;
};

}  // namespace sandsweep::water
