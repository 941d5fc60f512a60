#pragma once

#include <array>

#include "render/gl/api.hpp"
#include "sim/core/rect.hpp"

namespace sandsweep::gl {

// While it lives, GL is in the plain state that our passes assume. Then the host's state is put back.
// Passes clear with ClearBuffer, so the host's clear values are never touched.
class HostState {
 public:
  explicit HostState(const Api& api);
  HostState(const HostState&) = delete;
  HostState& operator=(const HostState&) = delete;
  ~HostState();

  // Returns to the host's framebuffer, viewport and scissor, to draw there.
  void bind_target() const;
  // In GL's pixels, so `top` is its lowest row.
  [[nodiscard]] Rect viewport() const {
    return {viewport_[0], viewport_[1], viewport_[0] + viewport_[2], viewport_[1] + viewport_[3]};
  }

 private:
  static constexpr size_t kTextureUnits = 8;

  const Api& api_;
  GLint draw_framebuffer_;
  GLint read_framebuffer_;
  GLint program_;
  GLint vertex_array_;
  GLint active_texture_;
  GLint renderbuffer_;
  GLint depth_function_;
  GLint culled_face_;
  GLint front_face_;
  GLboolean depth_mask_ = GL_TRUE;
  std::array<GLfloat, 2> depth_range_{};
  GLint block_buffer_ = 0;
  GLint64 block_start_ = 0;
  GLint64 block_size_ = 0;
  std::array<GLint, 4> viewport_{};
  std::array<GLboolean, 4> colour_mask_{};
  std::array<GLint, 6> blending_{};
  std::array<GLboolean, 12> switches_{};
  std::array<GLint, 4> buffers_{};
  std::array<GLint, 8> pixel_store_{};
  std::array<GLint, kTextureUnits> textures_{};
  std::array<GLint, kTextureUnits> samplers_{};
};

// Sets blending for a source with premultiplied alpha.
void blend_over(const Api& api);

}  // namespace sandsweep::gl
