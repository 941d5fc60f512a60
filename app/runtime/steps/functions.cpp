// The functions of GL that a recorder answers. Any other is null, so a renderer that starts to use one fails
// its first test.
#include <cstring>
#include <stdexcept>

#include "app/runtime/steps/recorder.hpp"
#include "render/gl/texture.hpp"

namespace sandsweep::steps {
namespace {

Recorder& now() { return *Recorder::in_use(); }

template <typename Result, typename... Arguments>
Result GLAD_API_PTR ignore(Arguments... /*arguments*/) {
  return Result();
}

const GLubyte* GLAD_API_PTR describe(GLenum /*name*/) {
  return reinterpret_cast<const GLubyte*>("3.3 Sandsweep steps");
}
const GLubyte* GLAD_API_PTR list_extension(GLenum name, GLuint /*index*/) { return describe(name); }
// glad takes a context with no extensions for a broken one.
void GLAD_API_PTR count(GLenum name, GLint* value) { *value = name == GL_NUM_EXTENSIONS ? 1 : 0; }

GLADapiproc look_up(void* /*user*/, const char* name) {
  const std::string_view wanted = name;
  if (wanted == "glGetString") return reinterpret_cast<GLADapiproc>(describe);
  if (wanted == "glGetStringi") return reinterpret_cast<GLADapiproc>(list_extension);
  return wanted == "glGetIntegerv" ? reinterpret_cast<GLADapiproc>(count) : nullptr;
}

int32_t format_of(GLint internal) {
  // In sandsweep.h's order.
  constexpr std::array kFormats{gl::kRgba8, gl::kRg8,      gl::kR8,       gl::kRgba16f,
                                gl::kR32ui, gl::kRgba16ui, gl::kRgba32ui, gl::kDepth16};
  for (size_t i = 0; i < kFormats.size(); ++i) {
    if (kFormats[i].internal == internal) return static_cast<int32_t>(i);
  }
  throw std::logic_error("steps have no such format");
}

uint32_t draw_flag_of(GLenum capability) {
  if (capability == GL_BLEND) return SANDSWEEP_DRAW_BLEND;
  if (capability == GL_DEPTH_TEST) return SANDSWEEP_DRAW_DEPTH;
  return capability == GL_CULL_FACE ? SANDSWEEP_DRAW_CULL : 0;
}

size_t size_from(GLsizeiptr number) { return static_cast<size_t>(number); }

}  // namespace

struct Functions {
  // The renderers make and delete one object at a time.
  static void for_objects(gl::Api& api) {
    api.GenBuffers = api.GenFramebuffers = api.GenSamplers = api.GenTextures =
        api.GenVertexArrays = [](GLsizei, GLuint* name) { *name = ++now().last_name_; };
    api.DeleteBuffers = api.DeleteFramebuffers = api.DeleteSamplers = api.DeleteTextures =
        api.DeleteVertexArrays = [](GLsizei, const GLuint* name) { remove(*name); };
    api.DeleteShader = api.DeleteProgram = [](GLuint name) { remove(name); };
  }

  // No two objects have the same name, whatever their kinds.
  static void remove(GLuint name) {
    if (Recorder::in_use() == nullptr) return;
    now().destroy(name);
    now().framebuffers_.remove(name);
    now().sampler_objects_.remove(name);
    now().geometry_.buffers.remove(name);
    now().geometry_.layouts.remove(name);
    now().programs_.shaders.remove(name);
    now().programs_.programs.remove(name);
  }

  static void for_programs(gl::Api& api) {
    api.CreateShader = [](GLenum stage) {
      now().programs_.shaders.add(++now().last_name_).is_vertex = stage == GL_VERTEX_SHADER;
      return now().last_name_;
    };
    api.CreateProgram = [] { return ++now().last_name_; };
    api.ShaderSource = [](GLuint shader, GLsizei, const GLchar* const* text, const GLint*) {
      now().programs_.shaders[shader].text = *text;
    };
    api.IsShader = [](GLuint shader) -> GLboolean {
      return Recorder::in_use() != nullptr && now().programs_.shaders.find(shader) != nullptr ? GL_TRUE
                                                                                              : GL_FALSE;
    };
    api.GetShaderSource = [](GLuint shader, GLsizei room, GLsizei*, GLchar* text) {
      text[now().programs_.shaders[shader].text.copy(text, size_from(room - 1))] = 0;
    };
    api.AttachShader = [](GLuint program, GLuint shader) { now().programs_.attach(program, shader); };
    api.CompileShader = api.LinkProgram = ignore;
    api.GetProgramiv = [](GLuint, GLenum, GLint* value) { *value = GL_TRUE; };
    api.UseProgram = [](GLuint program) { now().programs_.used = program; };
    api.GetUniformLocation = [](GLuint, const GLchar* name) { return now().programs_.locate(name); };
    api.Uniform1i = [](GLint, GLint unit) { now().programs_.set_unit(size_from(unit)); };
    api.Uniform4fv = [](GLint location, GLsizei vectors, const GLfloat* numbers) {
      now().programs_.set_constants(location, {numbers, 4 * size_from(vectors)});
    };
    // It is the last thing that is asked of a new program.
    api.GetUniformBlockIndex = [](GLuint, const GLchar*) -> GLuint {
      now().programs_.seal();
      return GL_INVALID_INDEX;
    };
  }

  static void for_textures(gl::Api& api) {
    api.ActiveTexture = [](GLenum unit) { now().unit_ = unit - GL_TEXTURE0; };
    api.BindTexture = [](GLenum, GLuint texture) { now().units_.at(now().unit_) = texture; };
    api.TexImage2D = [](GLenum, GLint, GLint internal, GLsizei width, GLsizei height, GLint, GLenum, GLenum,
                        const void* texels) {
      now().create(now().units_[now().unit_], {width, height}, format_of(internal));
      if (texels != nullptr) now().upload({0, 0, width, height}, texels);
    };
    api.TexSubImage2D = [](GLenum, GLint, GLint x, GLint y, GLsizei width, GLsizei height, GLenum, GLenum,
                           const void* texels) {
      now().upload({x, y, x + width, y + height}, texels);
    };
    api.TexParameteri = [](GLenum, GLenum name, GLint value) {
      if (name == GL_TEXTURE_WRAP_S) now().set_sampling(SANDSWEEP_SAMPLE_REPEAT, value == GL_REPEAT);
      if (name != GL_TEXTURE_MIN_FILTER) return;
      now().set_sampling(SANDSWEEP_SAMPLE_NEAREST, value == GL_NEAREST);
      now().set_sampling(SANDSWEEP_SAMPLE_MIPMAPS, value == GL_LINEAR_MIPMAP_LINEAR);
    };
    api.BindSampler = [](GLuint unit, GLuint sampler) { now().samplers_.at(unit) = sampler; };
    api.SamplerParameteri = [](GLuint sampler, GLenum, GLint value) {
      if (value == GL_LINEAR_MIPMAP_LINEAR)
        now().sampler_objects_[sampler].sampling = SANDSWEEP_SAMPLE_MIPMAPS;
    };
    api.GenerateMipmap = [](GLenum) { now().make_mipmaps(); };
    api.PixelStorei = ignore;
  }

  static void for_targets(gl::Api& api) {
    api.BindFramebuffer = [](GLenum, GLuint name) {
      if (std::exchange(now().framebuffer_, name) != name) now().in_pass_ = false;
    };
    api.FramebufferTexture2D = [](GLenum, GLenum attachment, GLenum, GLuint texture, GLint) {
      const size_t which = attachment == GL_DEPTH_ATTACHMENT ? 2 : attachment - GL_COLOR_ATTACHMENT0;
      now().framebuffers_[now().framebuffer_].textures.at(which) = texture;
      now().promise(texture, SANDSWEEP_CREATE_TARGET);
      now().in_pass_ = false;
    };
    api.CheckFramebufferStatus = [](GLenum) -> GLenum { return GL_FRAMEBUFFER_COMPLETE; };
    api.ClearBufferfv = [](GLenum buffer, GLint index, const GLfloat* colour) {
      now().clear(buffer == GL_DEPTH ? 2 : size_from(index), colour);
    };
    api.ClearBufferuiv = [](GLenum, GLint, const GLuint* value) { now().fill(*value); };
    // Every pass covers its target, and blends in one way.
    api.DrawBuffers = ignore;
    api.Viewport = ignore;
    api.BlendEquation = ignore;
    api.BlendFunc = ignore;
    api.DepthMask = ignore;
    api.Enable = [](GLenum capability) { now().draw_flags_ |= draw_flag_of(capability); };
    api.Disable = [](GLenum capability) { now().draw_flags_ &= ~draw_flag_of(capability); };
    api.FrontFace = [](GLenum winding) { now().clockwise_ = winding == GL_CW; };
  }

  static uint32_t& bound_to(GLenum target) {
    return target == GL_ARRAY_BUFFER ? now().geometry_.bound_buffer : now().geometry_.layout().indices;
  }

  static void for_geometry(gl::Api& api) {
    api.BindVertexArray = [](GLuint name) { now().geometry_.bound_layout = name; };
    api.BindBuffer = [](GLenum target, GLuint name) { bound_to(target) = name; };
    api.BufferData = [](GLenum target, GLsizeiptr size, const void* data, GLenum) {
      const auto* bytes = static_cast<const unsigned char*>(data);
      now().geometry_.buffers[bound_to(target)].bytes.assign(bytes, bytes + size);
    };
    api.EnableVertexAttribArray = ignore;
    api.VertexAttribPointer = [](GLuint location, GLint count, GLenum type, GLboolean, GLsizei stride,
                                 const void* offset) {
      now().geometry_.layout().attributes.at(location) = {
          bound_to(GL_ARRAY_BUFFER), size_from(count), type == GL_UNSIGNED_BYTE,
          stride > 0 ? size_from(stride) : size_from(count) * sizeof(float),
          reinterpret_cast<size_t>(offset)};
    };
    api.VertexAttribDivisor = [](GLuint location, GLuint) {
      now().geometry_.layout().attributes.at(location).per_instance = true;
    };
    api.DrawArrays = [](GLenum, GLint first, GLsizei count) {
      sandsweep_step draw = now().begin_draw();
      now().geometry_.add_triangles(size_from(first), size_from(count), now().list_, draw);
      now().end_draw(draw);
    };
    api.DrawElements = [](GLenum, GLsizei count, GLenum, const void*) {
      sandsweep_step draw = now().begin_draw();
      now().geometry_.add_indexed(size_from(count), now().clockwise_, now().list_, draw);
      now().end_draw(draw);
    };
    api.DrawArraysInstanced = [](GLenum, GLint, GLsizei, GLsizei instances) {
      sandsweep_step draw = now().begin_draw();
      now().geometry_.add_squares(size_from(instances), now().list_, draw);
      now().end_draw(draw);
    };
  }
};

gl::Api Recorder::api() {
  gl::Api api(look_up, nullptr);
  api.few_programs = true;
  for (const auto answer : {Functions::for_objects, Functions::for_programs, Functions::for_textures,
                            Functions::for_targets, Functions::for_geometry})
    answer(api);
  return api;
}

}  // namespace sandsweep::steps
