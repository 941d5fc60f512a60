#include "app/publish/offscreen/context.hpp"

#include <array>

#include "render/gl/texture.hpp"

namespace sandsweep {

Image capture_frame(const gl::Api& api, Player& player, Size size, const DrawOptions& options) {
  const gl::Target target(api, size, gl::kRgba8);
  target.framebuffer.bind();
  constexpr std::array<GLfloat, 4> kTransparent{};
  api.ClearBufferfv(GL_COLOR, 0, kTransparent.data());
  player.draw(options);
  return gl::read_pixels(api, size);
}

}  // namespace sandsweep
