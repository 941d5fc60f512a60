#pragma once

#include "render/gl/program.hpp"
#include "render/gl/rect_batch.hpp"
#include "render/sand/floor_layer.hpp"
#include "sim/water/look.hpp"
#include "sim/water/silt/silt.hpp"

namespace sandsweep::water {

// The settled silt's thickness and light, kept at the simulation's resolution between frames.
class BedCover {
 public:
  // `floor` must outlive it.
  BedCover(const gl::Api& api, const sand::FloorLayer& floor);

  void changed(const Rect& texels) { changed_ = changed_.joined(texels); }
  void set_look(const Look& look);
  [[nodiscard]] bool stale() const { return !changed_.empty(); }

  // Adds the rectangle that is out of date.
  void plan(gl::RectBatch& rects);
  // Draws it, once that is uploaded. The waves must be bound.
  void draw(const Silt& silt, const gl::RectBatch& rects);

  // The root of half the silt's thickness, its top's height, the light on it, and how it shines when wet.
  [[nodiscard]] const gl::Texture& texture() const { return cover_; }
  // As SandRenderer::draw_payoff() takes it.
  [[nodiscard]] const gl::Texture& for_payoff() const { return for_payoff_; }

 private:
  const sand::FloorLayer& floor_;
  Size canvas_;
  gl::Texture heights_;
  gl::Texture cover_;
  gl::Texture for_payoff_;
  gl::Framebuffer target_;
  gl::Program pass_;
  std::array<float, 12> values_{};
  Rect changed_;
  gl::RectBatch::Range planned_;
};

}  // namespace sandsweep::water
