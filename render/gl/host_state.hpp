#pragma once

#include <optional>

#include "render/draw_target.hpp"
#include "render/gl/api.hpp"
#include "render/gl/saved_state.hpp"

namespace sandsweep::gl {

// While it lives, GL is in the plain state that our passes assume. Then, if it `restores`, the host's state
// is put back. Otherwise it asks GL nothing, and trusts the host as sandsweep.h describes.
//
// A pass may leave changed its bindings, the blend function, depth writes, and whether blending, culling and
// the depth test are on. It must put back anything else, and clears with ClearBuffer.
class HostState {
 public:
  explicit HostState(const Api& api, bool restores = true, const DrawTarget& target = {});

  // Returns to the host's framebuffer, viewport and scissor, to draw there.
  void bind_target() const;
  // In GL's pixels, so `top` is its lowest row.
  [[nodiscard]] Rect viewport() const { return target_.viewport; }

 private:
  const Api& api_;
  std::optional<SavedState> saved_;
  DrawTarget target_;
};

// Sets blending for a source with premultiplied alpha.
void blend_over(const Api& api);

}  // namespace sandsweep::gl
