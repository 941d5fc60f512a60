#pragma once

#include <optional>

#include "render/gl/rect_batch.hpp"
#include "render/sand/scene_values.hpp"

namespace sandsweep::sand {

// What shading would otherwise work out for every pixel of every frame: the ground, the grains and the
// clumps.
class BakedLayers {
 public:
  // Model 1 has no strata.
  BakedLayers(const gl::Api& api, size_t strata);

  // These two do nothing, and return false, if it is up to date.
  bool bake_patches(gl::RectBatch& rects);
  bool bake_grains(const SceneValues& scene, gl::RectBatch& rects);
  // From the prizes in model 1. In model 2, from the floor and any picture of the artist's.
  void bake_ground(const SceneValues& scene, Size size, const gl::Texture& source, const gl::Texture* picture,
                   gl::RectBatch& rects);

  [[nodiscard]] const gl::Texture& patches() const { return patches_->target.texture; }
  [[nodiscard]] const gl::Texture& ground() const { return ground_->texture; }
  [[nodiscard]] const gl::Texture& grain_outlines() const { return outlines_; }
  [[nodiscard]] const gl::Texture& grain_faces() const { return faces_; }

 private:
  struct Patches {
    gl::Target target;
    bool baked = false;
  };

  const gl::Api& api_;
  bool excavated_;
  std::shared_ptr<Patches> patches_;
  gl::Texture outlines_;
  gl::Texture faces_;
  gl::Framebuffer grain_target_;
  uint64_t grains_made_of_ = 0;
  std::optional<gl::Target> ground_;
  gl::Program patches_pass_;
  gl::Program grain_pass_;
  gl::Program ground_pass_;
};

}  // namespace sandsweep::sand
