#pragma once

#include <array>

#include "render/draw_target.hpp"
#include "render/gl/api.hpp"

namespace sandsweep::gl {

// Reads all of the host's state that bears on our passes, makes it plain, and at its end puts it back.
class SavedState {
 public:
  explicit SavedState(const Api& api);
  SavedState(const SavedState&) = delete;
  SavedState& operator=(const SavedState&) = delete;
  ~SavedState();

  [[nodiscard]] DrawTarget target() const;

 private:
  static constexpr size_t kTextureUnits = 10;

  // Makes plain, or with `back` puts back, whatever the host had otherwise and no pass leaves changed.
  void set_odd_state(bool back) const;

  const Api& api_;
  bool paused_capture_;
  GLint draw_framebuffer_;
  GLint read_framebuffer_;
  GLint program_;
  GLint vertex_array_;
  GLint active_texture_;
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
  std::array<GLint, 10> pixel_store_{};
  std::array<GLint, 2> stencil_masks_{};
  std::array<GLint, kTextureUnits> textures_{};
  std::array<GLint, kTextureUnits> samplers_{};
};

}  // namespace sandsweep::gl
