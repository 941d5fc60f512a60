#include "app/tuning/cost/meter/null_gl.hpp"

#include <string_view>
#include <utility>

namespace sandsweep::tuning {
namespace {

thread_local NullGl* current_null_gl = nullptr;

// On a threaded driver, these wait for the calls before them.
constexpr bool is_query(std::string_view name) {
  return name.starts_with("Get") || name.starts_with("Is") || name.starts_with("Check");
}

const GLubyte* gl_text(const char* text) { return reinterpret_cast<const GLubyte*>(text); }

}  // namespace

NullGl::NullGl(Size viewport) : host_viewport_(viewport), outer_(std::exchange(current_null_gl, this)) {
  answer_queries();
  hand_out_objects();
}

NullGl::~NullGl() { current_null_gl = outer_; }

NullGl& NullGl::current() { return *current_null_gl; }

template <auto kMember, bool kQuery, typename Result, typename... Arguments>
Result GLAD_API_PTR NullGl::dispatch(Arguments... arguments) {
  NullGl& gl = current();
  ++gl.calls_;
  gl.queries_ += kQuery ? 1 : 0;
  const auto handler = gl.handlers_.*kMember;
  return handler == nullptr ? Result() : handler(arguments...);
}

GLADapiproc NullGl::get_function(void* /*user*/, const char* name) {
#define GL_FUNCTION(function)                                                                       \
  {"gl" #function, reinterpret_cast<GLADapiproc>(static_cast<decltype(GladGLES2Context::function)>( \
                       dispatch<&GladGLES2Context::function, is_query(#function)>))},
  static const std::map<std::string_view, GLADapiproc> kFunctions{
#include "embedded/gl_functions.inc"
  };
#undef GL_FUNCTION
  const auto found = kFunctions.find(name);
  return found == kFunctions.end() ? nullptr : found->second;
}

// Every call leaves the host's state as it was, and that is all zeros but for the viewport.
void NullGl::answer_queries() {
  handlers_.GetString = [](GLenum name) {
    return gl_text(name == GL_VERSION ? "OpenGL ES 3.0" : "Mali-G52");
  };
  // glad takes a context with no extensions for a broken one.
  handlers_.GetStringi = [](GLenum, GLuint) { return gl_text("GL_OES_rgb8_rgba8"); };
  handlers_.GetIntegerv = [](GLenum name, GLint* values) {
    values[0] = name == GL_NUM_EXTENSIONS ? 1 : name == GL_MAX_TEXTURE_SIZE ? 8192 : 0;
    if (name != GL_VIEWPORT && name != GL_SCISSOR_BOX) return;
    values[1] = 0;
    values[2] = current().host_viewport_.width;
    values[3] = current().host_viewport_.height;
  };
  handlers_.GetShaderiv = handlers_.GetProgramiv = [](GLuint, GLenum, GLint* value) { *value = GL_TRUE; };
  handlers_.CheckFramebufferStatus = [](GLenum) -> GLenum { return GL_FRAMEBUFFER_COMPLETE; };
  handlers_.ClientWaitSync = [](GLsync, GLbitfield, GLuint64) -> GLenum { return GL_ALREADY_SIGNALED; };
  handlers_.IsSync = [](GLsync) -> GLboolean { return GL_TRUE; };
  handlers_.IsShader = handlers_.IsProgram =
      handlers_.UnmapBuffer = [](GLuint) -> GLboolean { return GL_TRUE; };
  handlers_.GetShaderSource = [](GLuint shader, GLsizei room, GLsizei*, GLchar* text) {
    text[current().shader_texts_[shader].copy(text, static_cast<size_t>(room - 1))] = 0;
  };
}

void NullGl::hand_out_objects() {
  handlers_.GenBuffers = handlers_.GenFramebuffers = handlers_.GenQueries = handlers_.GenRenderbuffers =
      handlers_.GenSamplers = handlers_.GenTextures =
          handlers_.GenVertexArrays = [](GLsizei count, GLuint* names) {
            std::generate_n(names, count, [] { return current().new_name(); });
          };
  handlers_.CreateProgram = [] { return current().new_name(); };
  handlers_.CreateShader = [](GLenum) { return current().new_name(); };
  handlers_.FenceSync = [](GLenum, GLbitfield) { return reinterpret_cast<GLsync>(&current()); };
  handlers_.ShaderSource = [](GLuint shader, GLsizei count, const GLchar* const* parts,
                              const GLint* lengths) {
    std::string& text = current().shader_texts_[shader] = "";
    for (GLsizei i = 0; i < count; ++i) {
      const bool ends_in_zero = lengths == nullptr || lengths[i] < 0;
      text += ends_in_zero ? parts[i] : std::string_view(parts[i], static_cast<size_t>(lengths[i]));
    }
  };
  handlers_.MapBufferRange = [](GLenum, GLintptr, GLsizeiptr bytes, GLbitfield) -> void* {
    current().mapped_.assign(static_cast<size_t>(bytes), {});
    return current().mapped_.data();
  };
}

}  // namespace sandsweep::tuning
