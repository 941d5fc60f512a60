#pragma once

#include <array>
#include <glm/vec2.hpp>

#include "render/gl/program.hpp"
#include "render/gl/rect_batch.hpp"
#include "render/gl/texture.hpp"
#include "sim/sand/settings.hpp"

namespace sandsweep::bench {

// The baseline for the GPU solver: DRSS as its article gives it. Two RGBA32F targets, a 3 x 3 gather over the
// whole canvas, and so one texel of movement a step. In its favour, velocity and thickness share one pass,
// each texel keeps its weights' sum ready for its neighbours, and nothing is counted or read back.
class PublishedDrss {
 public:
  // The canvas starts full. Throws gl::Error if float targets cannot be drawn to.
  PublishedDrss(const gl::Api& api, Size canvas, const sand::Physics& physics);

  // Takes as many steps as the finger crosses texels, and returns how many.
  int tick(glm::vec2 from, glm::vec2 to);
  Grid<float> thickness();

 private:
  const gl::Api& api_;
  Size canvas_;
  sand::Physics physics_;
  std::array<gl::Target, 2> states_;
  size_t front_ = 0;
  gl::Program step_;
  gl::Buffer block_;
  gl::RectBatch rects_;
  gl::RectBatch::Range everything_;
};

}  // namespace sandsweep::bench
