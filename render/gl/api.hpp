#pragma once

#include <glad/gles2.h>

#include <memory>
#include <stdexcept>
#include <string>

#include "render/library_slot.hpp"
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
  [[nodiscard]] GLint integer(GLenum name) const;

  // The one that this and its copies share. It is made if nothing holds one, or that one is forgotten.
  [[nodiscard]] std::shared_ptr<Library> library() const;
  // The same, but it also asks GL whether that one is of the current context.
  [[nodiscard]] std::shared_ptr<Library> current_library() const;
  void share_through(std::shared_ptr<LibrarySlot> slot) { slot_ = std::move(slot); }

  std::string renderer;
  std::string version;
  bool embedded = true;  // OpenGL ES, not desktop OpenGL.
  bool web = false;
  bool software = false;  // It runs on the CPU.
  bool compiles_in_parallel = false;
  bool has_program_binaries = false;
  bool few_programs = false;  // All that it can draw with were compiled ahead, so variants must be few.

 private:
  [[nodiscard]] std::shared_ptr<Library> new_library() const;

  std::shared_ptr<LibrarySlot> slot_;
  void(GLAD_API_PTR* desktop_depth_range_)(double, double) = nullptr;
};

}  // namespace sandsweep::gl
