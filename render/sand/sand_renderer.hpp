#pragma once

#include "render/gl/host_state.hpp"
#include "render/sand/draw_options.hpp"
#include "render/sand/prize_layer.hpp"
#include "sim/sand/look.hpp"

namespace sandsweep::sand {

// One moment of a dig. The picture depends on nothing else, so scrubbing back gives the same glitter.
struct Moment {
  const gl::Texture& state;
  TileMask changed;  // Since the last draw.
  int64_t tick;
};

// Every call needs a gl::HostState alive.
class SandRenderer {
 public:
  SandRenderer(const gl::Api& api, Size canvas);

  void set_look(const Look& look);
  void set_prizes(std::span<const Prize> prizes);
  // Blends over what the host's framebuffer holds.
  void draw(const Moment& moment, const DrawOptions& options, const gl::HostState& host);

 private:
  const gl::Api& api_;
  Size canvas_;
  int velocity_bits_;
  Look look_;
  PrizeLayer prizes_;

  gl::Texture shape_;
  gl::Texture content_;
  gl::Framebuffer surface_target_;
  TileMask outdated_;

  gl::Program surface_;
  gl::Program shade_;
  gl::Program buffers_;
  gl::Buffer block_;
  gl::RectBatch rects_;
};

}  // namespace sandsweep::sand
