#include "render/sand/readback.hpp"

namespace sandsweep::sand {

Readback::Readback(const gl::Api& api, size_t bytes) : api_(api), buffer_(api) {
  api.BindBuffer(GL_PIXEL_PACK_BUFFER, buffer_.name());
  api.BufferData(GL_PIXEL_PACK_BUFFER, static_cast<GLsizeiptr>(bytes), nullptr, GL_STREAM_READ);
  api.BindBuffer(GL_PIXEL_PACK_BUFFER, 0);
}

Readback::~Readback() { api_.DeleteSync(fence_); }

void Readback::read(Size size, size_t offset) const {
  api_.BindBuffer(GL_PIXEL_PACK_BUFFER, buffer_.name());
  api_.ReadPixels(0, 0, size.width, size.height, GL_RGBA_INTEGER, GL_UNSIGNED_INT,
                  reinterpret_cast<void*>(offset));  // NOLINT(performance-no-int-to-ptr): GL's way.
  api_.BindBuffer(GL_PIXEL_PACK_BUFFER, 0);
}

void Readback::send() {
  api_.DeleteSync(fence_);
  fence_ = api_.FenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0);
}

bool Readback::arrived(bool wait) const {
  constexpr GLuint64 kMinute = 60'000'000'000;
  const GLenum outcome = api_.ClientWaitSync(fence_, GL_SYNC_FLUSH_COMMANDS_BIT, wait ? kMinute : 0);
  if (outcome == GL_TIMEOUT_EXPIRED && !wait) return false;
  if (outcome != GL_ALREADY_SIGNALED && outcome != GL_CONDITION_SATISFIED)
    throw gl::Error(message("gl.silent", "the GPU stopped answering"));
  return true;
}

const void* Readback::map(size_t offset, size_t bytes) const {
  api_.BindBuffer(GL_PIXEL_PACK_BUFFER, buffer_.name());
  const void* mapped = api_.MapBufferRange(GL_PIXEL_PACK_BUFFER, static_cast<GLintptr>(offset),
                                           static_cast<GLsizeiptr>(bytes), GL_MAP_READ_BIT);
  if (mapped == nullptr) throw gl::Error(message("gl.unreadable", "the GPU's results could not be read"));
  return mapped;
}

void Readback::unmap() const {
  api_.UnmapBuffer(GL_PIXEL_PACK_BUFFER);
  api_.BindBuffer(GL_PIXEL_PACK_BUFFER, 0);
  if (api_.IsSync(fence_) == GL_FALSE)
    throw gl::Error(message("gl.unreadable", "the GPU's results could not be read"));
}

}  // namespace sandsweep::sand
