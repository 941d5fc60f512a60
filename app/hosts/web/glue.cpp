// What the package needs beside sandsweep.h: a loader of WebGL, with the parts of OpenGL ES that it lacks.
#include <GLES3/gl3.h>
#include <sandsweep.h>

#include <string_view>
#include <vector>

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" void glGetBufferSubData(GLenum, GLintptr, GLsizeiptr, void*);

namespace {

std::vector<char> mapped;

void* map_for_reading(GLenum target, GLintptr offset, GLsizeiptr size, GLbitfield /*access*/) {
  mapped.resize(static_cast<size_t>(size));
  glGetBufferSubData(target, offset, size, mapped.data());
  return mapped.data();
}

GLboolean unmap(GLenum /*target*/) { return GL_TRUE; }

// A page may not wait for a fence. Reading the buffer waits instead.
GLenum wait_for(GLsync fence, GLbitfield flags, GLuint64 timeout) {
  const GLenum outcome = glClientWaitSync(fence, flags, 0);
  return outcome == GL_TIMEOUT_EXPIRED && timeout > 0 ? GL_CONDITION_SATISFIED : outcome;
}

sandsweep_gl_function get_gl_function(void* /*user*/, const char* name) {
  struct Entry {
    std::string_view name;
    sandsweep_gl_function function;
  };
#define glMapBufferRange map_for_reading  // NOLINT(readability-identifier-naming)
#define glUnmapBuffer unmap               // NOLINT(readability-identifier-naming)
#define glClientWaitSync wait_for         // NOLINT(readability-identifier-naming)
#define GL_FUNCTION(function) {"gl" #function, reinterpret_cast<sandsweep_gl_function>(gl##function)},
  static const Entry kEntries[] = {
#include "embedded/gl_functions.inc"
  };
  for (const Entry& entry : kEntries) {
    if (entry.name == name) return entry.function;
  }
  return nullptr;
}

}  // namespace

extern "C" __attribute__((used, visibility("default"))) decltype(&get_gl_function) webgl_loader() {
  return get_gl_function;
}
