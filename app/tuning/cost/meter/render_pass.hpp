#pragma once

#include <glad/gles2.h>

#include <map>
#include <vector>

#include "sim/core/rect.hpp"

namespace sandsweep::tuning {

// The draws into one framebuffer, as a tiling GPU runs them. Each tile that they touch is loaded from memory
// and stored again, unless GL was told that it need not be.
class RenderPass {
 public:
  RenderPass(GLuint framebuffer, Size size);

  [[nodiscard]] GLuint framebuffer() const { return framebuffer_; }
  [[nodiscard]] Size size() const { return size_; }
  [[nodiscard]] bool empty() const { return !touched_; }

  void touch(const Rect& pixels);
  // These take an attachment, such as GL_DEPTH_ATTACHMENT.
  void use(GLenum attachment, size_t bytes_a_texel);
  void invalidate(GLenum attachment);

  [[nodiscard]] double bytes_moved() const;

 private:
  struct Attachment {
    size_t bytes_a_texel = 0;  // 0 until it is used.
    bool loaded = true;
    bool stored = false;
  };

  GLuint framebuffer_;
  Size size_;
  Size tiles_;
  std::vector<bool> tile_touched_;
  bool touched_ = false;
  std::map<GLenum, Attachment> attachments_;
};

}  // namespace sandsweep::tuning
