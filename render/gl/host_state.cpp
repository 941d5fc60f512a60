#include "render/gl/host_state.hpp"

namespace sandsweep::gl {

HostState::HostState(const Api& api, bool restores, const DrawTarget& target) : api_(api), target_(target) {
  if (restores) {
    saved_.emplace(api);
    if (target.framebuffer == 0) target_.framebuffer = saved_->target().framebuffer;
    if (target.viewport.empty()) target_.viewport = saved_->target().viewport;
    target_.scissors = saved_->target().scissors;
    target_.stencils = saved_->target().stencils;
    return;
  }
  for (const GLenum name : std::array<GLenum, 6>{GL_BLEND, GL_CULL_FACE, GL_DEPTH_TEST, GL_DITHER,
                                                 GL_SCISSOR_TEST, GL_STENCIL_TEST})
    api.Disable(name);
  api.PixelStorei(GL_UNPACK_ALIGNMENT, 1);
}

HostState::HostState(const Api& api, const Target& own)
    : api_(api), target_{own.framebuffer.name(), Rect::of(own.texture.size())} {}

void HostState::bind_target() const {
  const DrawTarget& target = diversion_ ? *diversion_ : target_;
  const Rect& viewport = target.viewport;
  api_.BindFramebuffer(GL_FRAMEBUFFER, target.framebuffer);
  api_.Viewport(viewport.left, viewport.top, viewport.width(), viewport.height());
  if (target.scissors) api_.Enable(GL_SCISSOR_TEST);
  if (target.stencils) api_.Enable(GL_STENCIL_TEST);
}

bool HostState::encodes() const {
  constexpr GLenum kDesktopEncoding = 0x8DB9;  // GL_FRAMEBUFFER_SRGB
  constexpr GLenum kDesktopFrontLeft = 0x0400;
  constexpr GLenum kDesktopBackLeft = 0x0402;
  if (!saved_ || (!api_.embedded && api_.IsEnabled(kDesktopEncoding) == GL_FALSE)) return false;
  api_.BindFramebuffer(GL_FRAMEBUFFER, target_.framebuffer);
  auto attachment = static_cast<GLenum>(api_.integer(GL_DRAW_BUFFER0));
  // A WebGL canvas never encodes by itself.
  if (attachment == GL_NONE || (api_.web && target_.framebuffer == 0)) return false;
  if (!api_.embedded && attachment == GL_BACK) attachment = kDesktopBackLeft;
  if (!api_.embedded && attachment == GL_FRONT) attachment = kDesktopFrontLeft;
  const auto ask = [&](GLenum name) {
    GLint value = GL_NONE;
    api_.GetFramebufferAttachmentParameteriv(GL_DRAW_FRAMEBUFFER, attachment, name, &value);
    return value;
  };
  return ask(GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE) != GL_NONE &&
         ask(GL_FRAMEBUFFER_ATTACHMENT_COLOR_ENCODING) == GL_SRGB;
}

void blend_over(const Api& api) {
  api.Enable(GL_BLEND);
  api.BlendEquation(GL_FUNC_ADD);
  api.BlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

void clear_target(const Api& api) {
  constexpr std::array<GLfloat, 4> kTransparent{};
  api.ClearBufferfv(GL_COLOR, 0, kTransparent.data());
}

}  // namespace sandsweep::gl
