#include "app/publish/offscreen/context.hpp"

#include "render/gl/host_state.hpp"
#include "render/gl/texture.hpp"

namespace sandsweep {

Image capture_frame(const gl::Api& api, Player& player, Size size, const DrawOptions& options) {
  const gl::Target target(api, size, gl::kRgba8);
  target.framebuffer.bind();
  gl::clear_target(api);
  player.draw(options);
  return gl::read_pixels(api, size);
}

}  // namespace sandsweep
