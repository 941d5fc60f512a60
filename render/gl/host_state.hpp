#pragma once

#include <optional>

#include "render/draw_target.hpp"
#include "render/gl/api.hpp"
#include "render/gl/saved_state.hpp"
#include "render/gl/texture.hpp"

namespace sandsweep::gl {

// While it lives, GL is in the plain state that our passes assume. Then, if it `restores`, the host's state
// is put back. Otherwise it asks GL nothing, and trusts the host as sandsweep.h describes.
//
// A pass may leave changed its bindings, the blend function, depth writes, and whether blending, culling and
// the depth test are on. It must put back anything else, and clears with ClearBuffer.
class HostState {
 public:
  explicit HostState(const Api& api, bool restores = true, const DrawTarget& target = {});
  // For a renderer that draws into a target of ours, while the real one lives.
  HostState(const Api& api, const Target& own);

  // Returns to the host's framebuffer, viewport, scissor and stencil, to draw there.
  void bind_target() const;
  // In GL's pixels, so `top` is its lowest row.
  [[nodiscard]] Rect viewport() const { return diversion_.value_or(target_).viewport; }
  // With the framebuffer, viewport and tests that GL was set to, where the host named none.
  [[nodiscard]] const DrawTarget& target() const { return target_; }
  // Whether the target turns linear light into sRGB. Where GL may not be asked, it is taken not to.
  [[nodiscard]] bool encodes() const;

  void replace_framebuffer(GLuint name) { target_ = {name, target_.viewport}; }
  // Until its end, this stands in for the host's target.
  void divert(const DrawTarget& to) { diversion_ = to; }
  void end_diversion() { diversion_.reset(); }

 private:
  const Api& api_;
  std::optional<SavedState> saved_;
  DrawTarget target_;
  std::optional<DrawTarget> diversion_;
};

// Sets blending for a source with premultiplied alpha.
void blend_over(const Api& api);
// Makes the bound framebuffer transparent.
void clear_target(const Api& api);

}  // namespace sandsweep::gl
