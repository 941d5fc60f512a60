#pragma once

#include <initializer_list>
#include <string_view>

#include "render/gl/api.hpp"

namespace sandsweep::gl {

// A pair of GLSL ES 3.00 shaders. Their uniform block, named Block, is whatever set_block() set last.
class Program {
 public:
  // `samplers` take texture units in order. Throws Error with the compiler's log.
  Program(const Api& api, std::string_view vertex, std::string_view fragment,
          std::initializer_list<const char*> samplers);
  Program(const Program&) = delete;
  Program& operator=(const Program&) = delete;
  ~Program();

  void use() const { api_.UseProgram(name_); }

 private:
  const Api& api_;
  GLuint name_;
};

}  // namespace sandsweep::gl
