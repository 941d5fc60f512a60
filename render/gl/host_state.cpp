#include "render/gl/host_state.hpp"

namespace sandsweep::gl {

HostState::HostState(const Api& api, bool restores, const DrawTarget& target) : api_(api), target_(target) {
  if (restores) {
    saved_.emplace(api);
    if (target.framebuffer == 0) target_.framebuffer = saved_->target().framebuffer;
    if (target.viewport.empty()) target_.viewport = saved_->target().viewport;
    return;
  }
  for (const GLenum name : std::array<GLenum, 6>{GL_BLEND, GL_CULL_FACE, GL_DEPTH_TEST, GL_DITHER,
                                                 GL_SCISSOR_TEST, GL_STENCIL_TEST})
    api.Disable(name);
  api.DepthMask(GL_TRUE);
  api.PixelStorei(GL_UNPACK_ALIGNMENT, 1);
}

void HostState::bind_target() const {
  const Rect& viewport = target_.viewport;
  api_.BindFramebuffer(GL_FRAMEBUFFER, target_.framebuffer);
  api_.Viewport(viewport.left, viewport.top, viewport.width(), viewport.height());
  if (saved_ && saved_->scissors()) api_.Enable(GL_SCISSOR_TEST);
}

void blend_over(const Api& api) {
  api.Enable(GL_BLEND);
  api.BlendEquation(GL_FUNC_ADD);
  api.BlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

}  // namespace sandsweep::gl
