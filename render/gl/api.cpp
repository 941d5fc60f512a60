#include "render/gl/api.hpp"

#include <algorithm>
#include <array>

namespace sandsweep::gl {

Api::Api(Loader loader, void* user) : GladGLES2Context{} {
  const int version = gladLoadGLES2ContextUserPtr(this, loader, user);
  if (version == 0) throw Error(message("gl.no_context", "no OpenGL context is current"));
  const auto text = [this](GLenum name) {
    return std::string(reinterpret_cast<const char*>(GetString(name)));
  };
  renderer = text(GL_RENDERER);
  embedded = text(GL_VERSION).starts_with("OpenGL ES");
  if (version < (embedded ? GLAD_MAKE_VERSION(3, 0) : GLAD_MAKE_VERSION(3, 3))) {
    throw Error(message("gl.too_old", "OpenGL ES 3.0 or OpenGL 3.3 is needed, but the context is {}",
                        text(GL_VERSION)));
  }
  if (!embedded)
    desktop_depth_range_ = reinterpret_cast<decltype(desktop_depth_range_)>(loader(user, "glDepthRange"));
  constexpr std::array kSoftware{"llvmpipe", "softpipe", "SwiftShader", "Software", "Basic Render"};
  software = std::any_of(kSoftware.begin(), kSoftware.end(),
                         [this](const char* name) { return renderer.find(name) != std::string::npos; });
}

void Api::set_depth_range(GLfloat from, GLfloat to) const {
  if (desktop_depth_range_ != nullptr) return desktop_depth_range_(from, to);
  DepthRangef(from, to);
}

}  // namespace sandsweep::gl
