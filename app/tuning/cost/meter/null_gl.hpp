#pragma once

#include <glad/gles2.h>

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "sim/core/rect.hpp"

namespace sandsweep::tuning {

// An OpenGL ES 3.0 that needs no context and draws nothing. Everything succeeds, and what is read back is
// zero. It is current on its thread while it lives.
class NullGl {
 public:
  // The host's own framebuffer is 0, and has this size.
  explicit NullGl(Size viewport);
  NullGl(const NullGl&) = delete;
  NullGl& operator=(const NullGl&) = delete;
  ~NullGl();

  // As sandsweep_config's get_gl_function.
  static GLADapiproc get_function(void* user, const char* name);

 protected:
  static NullGl& current();
  GLuint new_name() { return ++last_name_; }

  Size host_viewport_;
  // What a call does besides being counted. Where one is null, nothing.
  GladGLES2Context handlers_{};
  std::map<GLuint, std::string> shader_texts_;
  int64_t calls_ = 0;
  int64_t queries_ = 0;

 private:
  template <auto kMember, bool kQuery, typename Result, typename... Arguments>
  static Result GLAD_API_PTR dispatch(Arguments... arguments);
  void answer_queries();
  void hand_out_objects();

  NullGl* outer_;
  GLuint last_name_ = 0;
  std::vector<std::byte> mapped_;
};

}  // namespace sandsweep::tuning
