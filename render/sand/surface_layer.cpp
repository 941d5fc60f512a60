#include "render/sand/surface_layer.hpp"

#include <cmath>

#include "embedded/shaders.hpp"
#include "render/sand/variants.hpp"
#include "sim/sand/settings.hpp"

namespace sandsweep::sand {
namespace {

// No nearer than content.frag looks, in texels.
int blur_reach(Size canvas) { return std::max((canvas.shorter() + kReferenceSide / 2) / kReferenceSide, 1); }

// Tells content.frag which texel of the canvas its state starts at.
int starting_at(int x, int y) { return (y + 512) * 4096 + x + 512; }

// An upload is a whole rectangle, but only this much of it need be unpacked.
template <typename Visit>
void for_each_part(const Rect& piece, const TileMask& reached, const Visit& visit) {
  for (int row = piece.top / kTileHeight; row < tile_rows(piece.bottom); ++row) {
    const Rect part = reached.tightened(
        piece.clipped({piece.left, row * kTileHeight, piece.right, (row + 1) * kTileHeight}));
    if (!part.empty()) visit(part);
  }
}

Size relief_size(Size prize_layer) { return {(prize_layer.width + 1) / 2, (prize_layer.height + 1) / 2}; }

gl::Program surface_program(const gl::Api& api, Quality quality, bool excavated) {
  return pass_program(api, embedded::sand_surface_frag(), {"relief", "heights", "thicknesses"}, excavated,
                      kTaps[static_cast<size_t>(quality)].defines);
}

}  // namespace

SurfaceLayer::SurfaceLayer(const gl::Api& api, Size canvas, bool state_on_gpu, const FloorLayer* floor)
    : api_(api),
      canvas_(canvas),
      floor_(floor),
      heights_(api, canvas, gl::kRgba8),
      thicknesses_(api, canvas, gl::kRg8),
      content_target_({&heights_, &thicknesses_}),
      shape_(api, canvas, gl::kRgba8),
      content_pass_(pass_program(api, embedded::sand_content_frag(), {"floors", "state"}, floor != nullptr)),
      relief_pass_(pass_program(api, embedded::sand_relief_frag(), {"prizes", "floors"}, floor != nullptr)),
      surface_pass_(surface_program(api, quality_, floor != nullptr)),
      changed_(Rect::of(canvas)) {
  heights_.filter(GL_NEAREST);
  if (!state_on_gpu) window_.emplace(api, canvas, blur_reach(canvas));
}

void SurfaceLayer::sand_changed(const TileMask& tiles) {
  if (tiles.empty()) return;
  changed_ |= tiles;
  last_changed_ = tiles;
}

void SurfaceLayer::set_scene(const SceneValues& scene, Quality quality) {
  if (quality != quality_) surface_pass_ = surface_program(api_, quality, floor_ != nullptr);
  unlit_ = unlit_ || quality != quality_ || scene.light != lit_by_.light ||
           scene.prize_relief != lit_by_.prize_relief;
  // Flying grains slide by texels of the tile.
  for (size_t stratum = 0; stratum < kMaxStrata; ++stratum) {
    if (scene.grains[stratum].tile_texel != lit_by_.grains[stratum].tile_texel) changed_ |= last_changed_;
  }
  quality_ = quality;
  lit_by_ = scene;
}

void SurfaceLayer::bake_relief(const gl::Texture& prizes, const SceneValues& scene, gl::RectBatch& rects) {
  const Size size = relief_size(prizes.size());
  if (!relief_ || relief_->texture.size() != size) relief_.emplace(api_, size, gl::kRgba8);
  relief_->framebuffer.bind();
  if (floor_ != nullptr) floor_->texture().bind(1);
  prizes.bind(0);
  scene.give_to(relief_pass_);
  rects.cover_target();
  unlit_ = true;
}

TileMask SurfaceLayer::shaded_by(const TileMask& tiles, const SceneValues& scene) const {
  // The margin is for the filtering of the textures when they are drawn, and for how far a dig's lookups
  // stray.
  const int margin = blur_reach(canvas_) + (floor_ == nullptr ? 1 : blur_reach(canvas_));
  const auto texels = [&](const SceneValues::Tap& tap) {
    return Point{static_cast<int>(std::lround(tap.offset[0] * scene.canvas[0])),
                 static_cast<int>(std::lround(tap.offset[1] * scene.canvas[1]))};
  };
  int around = texels(scene.neighbour).x;
  for (const SceneValues::Tap& tap : scene.sky_taps)
    around = std::max({around, std::abs(texels(tap).x), std::abs(texels(tap).y)});
  const Point sun = texels(scene.sun_taps.back());
  TileMask reached;
  tiles.for_each_tight_rect(canvas_, [&](const Rect& rect) {
    const Rect shadow{rect.left - sun.x, rect.top - sun.y, rect.right - sun.x, rect.bottom - sun.y};
    reached.add(
        rect.grown({around, around}).joined(shadow).grown({margin, margin}).clipped(Rect::of(canvas_)));
  });
  return reached;
}

TileMask SurfaceLayer::plan(const SceneValues& scene, gl::RectBatch& rects) {
  if (window_) {
    reached_ = window_->reached_by(changed_);
    window_->for_each_piece(reached_, [&](const StateWindow::Piece& piece) {
      const int start = starting_at(piece.read.left - piece.at.x, piece.read.top - piece.at.y);
      for_each_part(piece.texels, reached_, [&](const Rect& part) { rects.add(part, canvas_, start); });
    });
  } else {
    const int blur = blur_reach(canvas_);
    changed_.for_each_tight_rect(canvas_, [&](const Rect& rect) {
      rects.add(rect.grown({blur, blur}), canvas_, starting_at(0, 0));
    });
  }
  unpacking_ = rects.end_pass();
  const TileMask outdated = unlit_ ? TileMask(Rect::of(canvas_)) : shaded_by(changed_, scene);
  rects.add(outdated, canvas_);
  lighting_ = rects.end_pass();
  return outdated;
}

void SurfaceLayer::unpack(const Frame& frame, const gl::RectBatch& rects) {
  if (!window_) {
    frame.state->bind_to_active_unit();
    return rects.draw(unpacking_);
  }
  window_->texture().bind_to_active_unit();
  gl::RectBatch::Range round{unpacking_.first, 0};
  window_->for_each_piece(reached_, [&](const StateWindow::Piece& piece) {
    if (piece.starts_round() && round.count > 0)
      rects.draw(std::exchange(round, {round.first + round.count, 0}));
    window_->upload(frame.solver, piece);
    for_each_part(piece.texels, reached_,
                  [&](const Rect& /*part*/) { round.count += gl::RectBatch::kCornersEach; });
  });
  rects.draw(round);
}

void SurfaceLayer::update(const Frame& frame, const SceneValues& scene, const gl::RectBatch& rects) {
  if (floor_ != nullptr && unpacking_.count > 0) floor_->texture().bind(0);
  thicknesses_.bind(2);
  api_.ActiveTexture(GL_TEXTURE1);
  if (unpacking_.count > 0) {
    content_target_.bind();
    // Only this pass needs the tick, so the others' uniforms stay as they are.
    SceneValues timed = scene;
    timed.set_tick(frame.tick);
    timed.give_to(content_pass_);
    unpack(frame, rects);
  }
  heights_.bind_to_active_unit();
  api_.ActiveTexture(GL_TEXTURE0);
  changed_ = {};
  if (lighting_.count == 0) return;
  unpacking_.count > 0 ? shape_.framebuffer.bind_in_same_viewport() : shape_.framebuffer.bind();
  relief_->texture.bind_to_active_unit();
  scene.give_to(surface_pass_);
  rects.draw(lighting_);
  unlit_ = false;
}

}  // namespace sandsweep::sand
