#pragma once

#include <cstddef>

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

template <typename Elements>
void stream(GLenum target, const Buffer& buffer, const Elements& elements) {
  buffer.api().BindBuffer(target, buffer.name());
  buffer.api().BufferData(target, static_cast<GLsizeiptr>(elements.size() * sizeof elements[0]),
                          elements.data(), GL_STREAM_DRAW);
}

// For the bound target, whose depths start far.
inline void begin_depth_test(const Api& api) {
  constexpr GLfloat kFar = 1;
  api.DepthMask(GL_TRUE);
  api.ClearBufferfv(GL_DEPTH, 0, &kFar);
  api.Enable(GL_DEPTH_TEST);
}

// Its depths are lost, so a GPU that draws in tiles never writes them to memory.
inline void end_depth_test(const Api& api) {
  constexpr GLenum kDepths = GL_DEPTH_ATTACHMENT;
  api.Disable(GL_DEPTH_TEST);
  if (api.embedded) api.InvalidateFramebuffer(GL_FRAMEBUFFER, 1, &kDepths);
}

}  // namespace sandsweep::gl
