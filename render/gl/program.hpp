#pragma once

#include <initializer_list>
#include <memory>
#include <span>
#include <string_view>

#include "render/gl/library.hpp"

namespace sandsweep::gl {

// A pair of GLSL ES 3.00 shaders. Their uniform block, named Block, is whatever set_block() set last.
//
// It is a handle into the context's library, which compiles one source once. That happens at the first use(),
// or sooner when a player is prepared: so hold only programs that will be used.
class Program {
 public:
  // `samplers` take texture units in order, and a null one skips its unit. `defines` are whole lines, which
  // follow the first of both shaders.
  Program(const Api& api, std::string_view vertex, std::string_view fragment,
          std::initializer_list<const char*> samplers, std::string_view defines = {})
      : library_(api.library()), build_(library_->program({vertex, fragment, samplers, defines})) {}

  // Throws Error with the compiler's log.
  void use() const { library_->use(*build_); }
  // Also sets its `uniform vec4 values[]` and `uniform mediump vec4 tones[]`. Mali keeps those in registers,
  // but loads a block's members.
  void use(std::span<const float> values, std::span<const float> tones = {}) const {
    use();
    build_->set_uniforms(values, tones);
  }

 private:
  std::shared_ptr<Library> library_;
  std::shared_ptr<ProgramBuild> build_;
};

}  // namespace sandsweep::gl
