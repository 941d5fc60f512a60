#pragma once

#include <optional>

#include "render/gl/rect_batch.hpp"
#include "render/sand/frame.hpp"
#include "render/sand/scene_values.hpp"
#include "render/sand/state_window.hpp"

namespace sandsweep::sand {

// The sand's thickness, slopes and shadows, kept at the simulation's resolution between frames.
class SurfaceLayer {
 public:
  // `floor`, which model 1 lacks, must outlive it.
  SurfaceLayer(const gl::Api& api, Size canvas, bool state_on_gpu, const FloorLayer* floor);

  void sand_changed(const TileMask& tiles);
  void floor_changed() { changed_ = TileMask(Rect::of(canvas_)); }
  // Notes what it puts out of date.
  void set_scene(const SceneValues& scene, Quality quality);
  void bake_relief(const gl::Texture& prizes, const SceneValues& scene, gl::RectBatch& rects);

  // Adds the rectangles of what is out of date, and returns the tiles that may look different.
  TileMask plan(const SceneValues& scene, gl::RectBatch& rects);
  // Draws those rectangles, once they are uploaded. It leaves the heights and thicknesses on units 1 and 2,
  // and unit 0 active.
  void update(const Frame& frame, const SceneValues& scene, const gl::RectBatch& rects);
  [[nodiscard]] const gl::Texture& shapes() const { return shape_.texture; }

 private:
  [[nodiscard]] TileMask shaded_by(const TileMask& tiles, const SceneValues& scene) const;
  void unpack(const Frame& frame, const gl::RectBatch& rects);

  const gl::Api& api_;
  Size canvas_;
  const FloorLayer* floor_;
  std::optional<StateWindow> window_;
  gl::Texture heights_;
  gl::Texture thicknesses_;
  gl::Framebuffer content_target_;
  std::optional<gl::Target> relief_;
  gl::Target shape_;
  gl::Program content_pass_;
  gl::Program relief_pass_;
  Quality quality_ = Quality::kMedium;
  gl::Program surface_pass_;

  TileMask changed_;
  TileMask reached_;       // What the window must unpack for that.
  TileMask last_changed_;  // Where sand may be in flight.
  bool unlit_ = true;
  SceneValues lit_by_{};
  gl::RectBatch::Range unpacking_;
  gl::RectBatch::Range lighting_;
};

}  // namespace sandsweep::sand
