#pragma once

#include <cstddef>
#include <vector>

#include "render/gl/texture.hpp"

// What drawing solid things needs, beyond passes over rectangles.
namespace sandsweep::gl {

// Reads an attribute from the bound array buffer. Integers count from 0 to 1.
inline void set_attribute(const Api& api, GLuint location, GLint count, GLenum type, size_t stride,
                          size_t offset) {
  api.EnableVertexAttribArray(location);
  // NOLINTNEXTLINE(performance-no-int-to-ptr): GL takes the offset as a pointer.
  const auto* start = reinterpret_cast<const void*>(offset);
  api.VertexAttribPointer(location, count, type, type == GL_FLOAT ? GL_FALSE : GL_TRUE,
                          static_cast<GLsizei>(stride), start);
}

template <typename Element>
void stream(GLenum target, const Buffer& buffer, const std::vector<Element>& elements) {
  buffer.api().BindBuffer(target, buffer.name());
  buffer.api().BufferData(target, static_cast<GLsizeiptr>(elements.size() * sizeof(Element)), elements.data(),
                          GL_STREAM_DRAW);
}

// A target with a depth buffer, which others of its size may share.
class DeepTarget {
 public:
  DeepTarget(const Texture& depth, Format format)
      : texture(depth.api(), depth.size(), format),
        framebuffer_({&texture}, &depth),
        integers_(format.layout != GL_RGBA) {}

  // Binds it, with every colour 0 and every depth far.
  void begin() const {
    constexpr GLfloat kFar = 1;
    begin_over_depths();
    texture.api().ClearBufferfv(GL_DEPTH, 0, &kFar);
  }

  void begin_over_depths() const {
    constexpr GLuint kNoIntegers[4]{};
    constexpr GLfloat kNoColour[4]{};
    framebuffer_.bind();
    if (integers_) return texture.api().ClearBufferuiv(GL_COLOR, 0, kNoIntegers);
    texture.api().ClearBufferfv(GL_COLOR, 0, kNoColour);
  }

  Texture texture;

 private:
  Framebuffer framebuffer_;
  bool integers_;
};

}  // namespace sandsweep::gl
