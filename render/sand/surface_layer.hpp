#pragma once

#include "render/gl/program.hpp"
#include "render/gl/rect_batch.hpp"
#include "render/gl/texture.hpp"
#include "render/sand/scene_block.hpp"

namespace sandsweep::sand {

// The sand's thickness, slopes and shadows, kept at the simulation's resolution between frames.
class SurfaceLayer {
 public:
  SurfaceLayer(const gl::Api& api, Size canvas);

  void sand_changed(const TileMask& tiles) { changed_ |= tiles; }
  void prizes_changed() { relief_outdated_ = true; }
  // Recomputes what is out of date. `scene` must be the uniform block. Returns the tiles that may look
  // different.
  TileMask update(const gl::Texture& state, const gl::Texture& prizes, const SceneBlock& scene);

  [[nodiscard]] const gl::Texture& shape() const { return shape_.texture; }
  [[nodiscard]] const gl::Texture& content() const { return content_; }

 private:
  [[nodiscard]] TileMask shaded_by(const TileMask& tiles, const SceneBlock& scene) const;

  Size canvas_;
  gl::Texture heights_;
  gl::Texture content_;
  gl::Framebuffer content_target_;
  gl::Target relief_;
  gl::Target shape_;
  gl::Program content_pass_;
  gl::Program relief_pass_;
  gl::Program surface_pass_;
  gl::RectBatch rects_;

  TileMask changed_;
  bool relief_outdated_ = true;
  SceneBlock lit_by_{};
};

}  // namespace sandsweep::sand
