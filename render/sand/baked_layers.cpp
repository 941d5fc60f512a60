#include "render/sand/baked_layers.hpp"

#include "embedded/shaders.hpp"
#include "render/gl/shared.hpp"
#include "render/sand/variants.hpp"

namespace sandsweep::sand {

BakedLayers::BakedLayers(const gl::Api& api, size_t strata)
    : api_(api),
      excavated_(strata > 0),
      patches_(gl::shared<Patches>(api, digest("sand's patches"),
                                   [](const gl::Api& own) {
                                     return Patches{{own, {kPatchTileSide, kPatchTileSide}, gl::kRgba8}};
                                   })),
      outlines_(api, grain_tile_size(strata), gl::kRgba8),
      faces_(api, outlines_.size(), gl::kRgba8),
      grain_target_({&outlines_, &faces_}),
      patches_pass_(pass_program(api, embedded::sand_patches_frag(), {}, false)),
      grain_pass_(pass_program(api, embedded::sand_grain_tile_frag(), {}, excavated_)),
      ground_pass_(pass_program(api, embedded::sand_ground_frag(),
                                {excavated_ ? "floors" : "prizes", "picture"}, excavated_)) {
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
  uint64_t made_of =
      digest_bytes(&scene.grains, sizeof scene.grains, digest_bytes(&scene.light, sizeof scene.light));
  made_of = digest_bytes(&scene.gains, sizeof scene.gains,
                         digest_bytes(&scene.tiling, sizeof scene.tiling, made_of));
  if (made_of == grains_made_of_) return false;
  grain_target_.bind();
  scene.give_to(grain_pass_);
  rects.cover_target();
  grains_made_of_ = made_of;
  return true;
}

void BakedLayers::bake_ground(const SceneValues& scene, Size size, const gl::Texture& source,
                              const gl::Texture* picture, gl::RectBatch& rects) {
  if (!ground_ || ground_->texture.size() != size)
    ground_.emplace(api_, size, excavated_ ? gl::kRgba8 : gl::kR8);
  ground_->framebuffer.bind();
  (picture == nullptr ? patches() : *picture).bind(1);
  source.bind(0);
  scene.give_to(ground_pass_);
  rects.cover_target();
}

}  // namespace sandsweep::sand
