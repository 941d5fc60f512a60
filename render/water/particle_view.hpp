#pragma once

#include "render/water/scene_values.hpp"
#include "render/water/sphere_batch.hpp"
#include "render/water/water_renderer.hpp"

namespace sandsweep::water {

// The debug views: each particle as a sphere, in the legend's colour.
class ParticleView {
 public:
  explicit ParticleView(const gl::Api& api);

  // Into the bound target.
  void draw(const Frame& frame, View view, const SceneValues& values);

 private:
  gl::Program program_;
  SphereBatch spheres_;
};

}  // namespace sandsweep::water
