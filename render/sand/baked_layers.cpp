#include "render/sand/baked_layers.hpp"

#include "embedded/shaders.hpp"
#include "render/gl/shared.hpp"

namespace sandsweep::sand {

BakedLayers::BakedLayers(const gl::Api& api)
    : api_(api),
      patches_(gl::shared<Patches>(api, digest("sand's patches"),
                                   [](const gl::Api& own) {
                                     return Patches{{own, {kPatchTileSide, kPatchTileSide}, gl::kRgba8}};
                                   })),
      outlines_(api, {kGrainTileSide, kGrainTileSide}, gl::kRgba8),
      faces_(api, outlines_.size(), gl::kRgba8),
      grain_target_({&outlines_, &faces_}),
      patches_pass_(api, embedded::common_rects_vert(), embedded::sand_patches_frag(), {}),
      grain_pass_(api, embedded::common_rects_vert(), embedded::sand_grain_tile_frag(), {}),
      ground_pass_(api, embedded::common_rects_vert(), embedded::sand_ground_frag(), {"prizes"}) {
  for (const gl::Texture* tile : {&patches(), &grain_outlines(), &grain_faces()}) tile->repeat();
}

bool BakedLayers::bake_patches(gl::RectBatch& rects) {
  if (patches_->baked) return false;
  patches_->target.framebuffer.bind();
  patches_pass_.use();
  rects.cover_target();
  return patches_->baked = true;
}

bool BakedLayers::bake_grains(const SceneValues& scene, gl::RectBatch& rects) {
  const std::array made_of{scene.grain_size, scene.tile_texel, scene.glitter,        scene.impurities,
                           scene.light[0],   scene.light[1],   scene.grain_contrast, scene.single};
  if (made_of == grains_made_of_) return false;
  grain_target_.bind();
  scene.give_to(grain_pass_);
  rects.cover_target();
  grains_made_of_ = made_of;
  return true;
}

void BakedLayers::bake_ground(const SceneValues& scene, Size size, const gl::Texture& prizes,
                              gl::RectBatch& rects) {
  if (!ground_ || ground_->texture.size() != size) ground_.emplace(api_, size, gl::kR8);
  ground_->framebuffer.bind();
  prizes.bind(0);
  scene.give_to(ground_pass_);
  rects.cover_target();
}

}  // namespace sandsweep::sand
