#include "render/gl/api.hpp"

#include <algorithm>
#include <array>

#include "render/gl/library.hpp"

namespace sandsweep::gl {
namespace {

bool has_extension(const Api& api, std::string_view ending) {
  for (auto i = static_cast<GLuint>(api.integer(GL_NUM_EXTENSIONS)); i-- > 0;) {
    const auto* name = reinterpret_cast<const char*>(api.GetStringi(GL_EXTENSIONS, i));
    if (name != nullptr && std::string_view(name).ends_with(ending)) return true;
  }
  return false;
}

}  // namespace

Api::Api(Loader loader, void* user) : GladGLES2Context{}, slot_(share_on_heap<LibrarySlot>()) {
  const int number = gladLoadGLES2ContextUserPtr(this, loader, user);
  if (number == 0) throw Error(message("gl.no_context", "no OpenGL context is current"));
  const auto text = [this](GLenum name) {
    return std::string(reinterpret_cast<const char*>(GetString(name)));
  };
  renderer = text(GL_RENDERER);
  version = text(GL_VERSION);
  embedded = version.starts_with("OpenGL ES");
  web = version.find("WebGL") != std::string::npos;
  if (number < (embedded ? GLAD_MAKE_VERSION(3, 0) : GLAD_MAKE_VERSION(3, 3))) {
    throw Error(
        message("gl.too_old", "OpenGL ES 3.0 or OpenGL 3.3 is needed, but the context is {}", version));
  }
  if (!embedded)
    desktop_depth_range_ = reinterpret_cast<decltype(desktop_depth_range_)>(loader(user, "glDepthRange"));
  constexpr std::array kSoftware{"llvmpipe", "softpipe", "SwiftShader", "Software", "Basic Render"};
  software = std::any_of(kSoftware.begin(), kSoftware.end(),
                         [this](const char* name) { return renderer.find(name) != std::string::npos; });
  compiles_in_parallel = has_extension(*this, "_parallel_shader_compile");
  has_program_binaries = (embedded || number >= GLAD_MAKE_VERSION(4, 1)) && ProgramBinary != nullptr &&
                         integer(GL_NUM_PROGRAM_BINARY_FORMATS) > 0;
}

GLint Api::integer(GLenum name) const {
  GLint value = 0;
  GetIntegerv(name, &value);
  return value;
}

std::shared_ptr<Library> Api::library() const {
  const std::shared_ptr<Library> library = slot_->library.lock();
  return library && !library->forgotten() ? library : new_library();
}

std::shared_ptr<Library> Api::current_library() const {
  const std::shared_ptr<Library> library = slot_->library.lock();
  return library && !library->lost() ? library : new_library();
}

std::shared_ptr<Library> Api::new_library() const {
  std::shared_ptr<Library> library = Library::make(*this);
  slot_->library = library;
  if (slot_->keeps) slot_->kept = library;
  return library;
}

void Api::set_depth_range(GLfloat from, GLfloat to) const {
  if (desktop_depth_range_ != nullptr) return desktop_depth_range_(from, to);
  DepthRangef(from, to);
}

}  // namespace sandsweep::gl
