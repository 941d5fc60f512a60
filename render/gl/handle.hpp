#pragma once

#include <utility>

#include "render/gl/api.hpp"

namespace sandsweep::gl {

// Owns one GL object. The Api must outlive it.
template <auto kGenerate, auto kDelete>
class Handle {
 public:
  explicit Handle(const Api& api) : api_(&api) { (api.*kGenerate)(1, &name_); }
  Handle(Handle&& other) noexcept : api_(other.api_), name_(std::exchange(other.name_, 0)) {}
  Handle& operator=(Handle&& other) noexcept {
    std::swap(api_, other.api_);
    std::swap(name_, other.name_);
    return *this;
  }
  ~Handle() {
    if (name_ != 0) (api_->*kDelete)(1, &name_);
  }

  [[nodiscard]] GLuint name() const { return name_; }
  [[nodiscard]] const Api& api() const { return *api_; }

 private:
  const Api* api_;
  GLuint name_ = 0;
};

using Buffer = Handle<&Api::GenBuffers, &Api::DeleteBuffers>;
using VertexArray = Handle<&Api::GenVertexArrays, &Api::DeleteVertexArrays>;

// Gives shaders their uniform block.
template <typename Block>
void set_block(const Buffer& buffer, const Block& block) {
  buffer.api().BindBufferBase(GL_UNIFORM_BUFFER, 0, buffer.name());
  buffer.api().BufferData(GL_UNIFORM_BUFFER, sizeof block, &block, GL_STREAM_DRAW);
}

}  // namespace sandsweep::gl
