#pragma once

#include <glad/gles2.h>

#include <stdexcept>
#include <string>

#include "sim/core/message.hpp"

namespace sandsweep::gl {

class Error : public sandsweep::Error {
 public:
  using sandsweep::Error::Error;
};

using Loader = GLADuserptrloadfunc;

// The OpenGL ES 3.0 functions of the current context, which may also be desktop OpenGL 3.3 or later.
struct Api : GladGLES2Context {
  // Throws Error if there is no such context.
  Api(Loader loader, void* user);

  // Desktop OpenGL 3.3 has only the form that takes doubles.
  void set_depth_range(GLfloat from, GLfloat to) const;

  std::string renderer;
  bool embedded = true;   // OpenGL ES, not desktop OpenGL.
  bool software = false;  // It runs on the CPU, where the CPU solver is much faster.

 private:
  void(GLAD_API_PTR* desktop_depth_range_)(double, double) = nullptr;
};

}  // namespace sandsweep::gl
