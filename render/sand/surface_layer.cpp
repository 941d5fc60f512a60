#include "render/sand/surface_layer.hpp"

#include <cmath>

#include "embedded/shaders.hpp"

namespace sandsweep::sand {
namespace {

// How far content.frag looks, in texels.
int blur_reach(const SceneBlock& scene) { return static_cast<int>(1 / scene.texel) + 1; }

}  // namespace

SurfaceLayer::SurfaceLayer(const gl::Api& api, Size canvas)
    : canvas_(canvas),
      heights_(api, canvas, gl::kR32ui),
      content_(api, canvas, gl::kRgba8),
      content_target_({&heights_, &content_}),
      relief_(api, canvas, gl::kRgba8),
      shape_(api, canvas, gl::kRgba8),
      content_pass_(api, embedded::common_rects_vert(), embedded::sand_content_frag(), {"state"}),
      relief_pass_(api, embedded::common_rects_vert(), embedded::sand_relief_frag(), {"prizes"}),
      surface_pass_(api, embedded::common_rects_vert(), embedded::sand_surface_frag(),
                    {"heights", "content", "relief"}),
      rects_(api),
      changed_(Rect::of(canvas)) {}

TileMask SurfaceLayer::shaded_by(const TileMask& tiles, const SceneBlock& scene) const {
  // The margin is for rounding, and for the filtering of the textures when they are drawn.
  const int margin = blur_reach(scene) + 2;
  const int around = static_cast<int>(kOcclusionReach / scene.texel);
  const SceneBlock::Vec2& farthest = scene.sun_taps.back().offset;
  const auto x = static_cast<int>(-std::lround(farthest[0] / scene.texel_size[0]));
  const auto y = static_cast<int>(-std::lround(farthest[1] / scene.texel_size[1]));
  TileMask reached;
  tiles.for_each_tight_rect(canvas_, [&](const Rect& rect) {
    const Rect shadow{rect.left + x, rect.top + y, rect.right + x, rect.bottom + y};
    reached.add(
        rect.grown({around, around}).joined(shadow).grown({margin, margin}).clipped(Rect::of(canvas_)));
  });
  return reached;
}

TileMask SurfaceLayer::update(const gl::Texture& state, const gl::Texture& prizes, const SceneBlock& scene) {
  const bool relit = relief_outdated_ || scene.light != lit_by_.light ||
                     scene.prize_relief != lit_by_.prize_relief || scene.show_prizes != lit_by_.show_prizes;
  lit_by_ = scene;
  const TileMask changed = std::exchange(changed_, {});
  const TileMask outdated = relit ? TileMask(Rect::of(canvas_)) : shaded_by(changed, scene);
  if (outdated.empty()) return outdated;

  rects_.clear();
  const int blur = blur_reach(scene);
  changed.for_each_tight_rect(canvas_, [&](const Rect& rect) {
    rects_.add(rect.grown({blur, blur}), canvas_);
  });
  const gl::RectBatch::Range unpacking = rects_.end_pass();
  rects_.add(outdated, canvas_);
  const gl::RectBatch::Range lighting = rects_.end_pass();
  rects_.upload();

  if (std::exchange(relief_outdated_, false)) {
    relief_.framebuffer.bind();
    prizes.bind(0);
    relief_pass_.use();
    rects_.draw(lighting);
  }
  content_target_.bind();
  state.bind(0);
  content_pass_.use();
  rects_.draw(unpacking);

  shape_.framebuffer.bind();
  heights_.bind(0);
  content_.bind(1);
  relief_.texture.bind(2);
  surface_pass_.use();
  rects_.draw(lighting);
  return outdated;
}

}  // namespace sandsweep::sand
