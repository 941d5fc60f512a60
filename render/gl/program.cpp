#include "render/gl/program.hpp"

#include <array>
#include <string>

namespace sandsweep::gl {
namespace {

using Log = std::array<char, 1024>;

// Returns the compiler's complaints, if it failed.
std::string attach(const Api& api, GLuint program, GLenum stage, std::string_view source) {
  // The same body compiles as desktop GLSL; only its first line differs.
  const std::string text = api.embedded ? std::string(source)
                                        : "#version 330 core" + std::string(source.substr(source.find('\n')));
  const char* start = text.c_str();
  const GLuint shader = api.CreateShader(stage);
  api.ShaderSource(shader, 1, &start, nullptr);
  api.CompileShader(shader);
  GLint compiled = GL_FALSE;
  api.GetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
  Log log{};
  if (compiled == GL_FALSE) api.GetShaderInfoLog(shader, log.size(), nullptr, log.data());
  api.AttachShader(program, shader);
  api.DeleteShader(shader);
  return log.data();
}

}  // namespace

Program::Program(const Api& api, std::string_view vertex, std::string_view fragment,
                 std::initializer_list<const char*> samplers)
    : api_(api), name_(api.CreateProgram()) {
  const std::string complaints =
      attach(api, name_, GL_VERTEX_SHADER, vertex) + attach(api, name_, GL_FRAGMENT_SHADER, fragment);
  api.LinkProgram(name_);
  GLint linked = GL_FALSE;
  api.GetProgramiv(name_, GL_LINK_STATUS, &linked);
  if (linked == GL_FALSE) {
    Log log{};
    api.GetProgramInfoLog(name_, log.size(), nullptr, log.data());
    api.DeleteProgram(name_);
    throw Error(message("gl.bad_shader", "{} refused a shader: {}", api.renderer, complaints + log.data()));
  }

  use();
  GLint unit = 0;
  for (const char* sampler : samplers) api.Uniform1i(api.GetUniformLocation(name_, sampler), unit++);
  const GLuint block = api.GetUniformBlockIndex(name_, "Block");
  if (block != GL_INVALID_INDEX) api.UniformBlockBinding(name_, block, 0);
}

Program::~Program() { api_.DeleteProgram(name_); }

}  // namespace sandsweep::gl
