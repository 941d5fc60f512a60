#pragma once

#include "render/gl/handle.hpp"
#include "sim/core/heap.hpp"
#include "sim/core/rect.hpp"

namespace sandsweep::sand {

// A pack buffer and a fence, which bring RGBA32UI texels back without waiting for the GPU.
class Readback : public OnHeap {
 public:
  Readback(const gl::Api& api, size_t bytes);
  Readback(const Readback&) = delete;
  Readback& operator=(const Readback&) = delete;
  ~Readback();

  // From the corner of the bound framebuffer, to this byte of the buffer.
  void read(Size size, size_t offset) const;
  // After the last read.
  void send();
  [[nodiscard]] bool arrived(bool wait) const;
  // Throws gl::Error afterwards if the context was lost meanwhile, so that the bytes may have been wrong.
  template <typename Visit>
  void visit(size_t offset, size_t bytes, const Visit& visitor) const {
    visitor(map(offset, bytes));
    unmap();
  }

 private:
  [[nodiscard]] const void* map(size_t offset, size_t bytes) const;
  void unmap() const;

  const gl::Api& api_;
  gl::Buffer buffer_;
  GLsync fence_ = nullptr;
};

}  // namespace sandsweep::sand
