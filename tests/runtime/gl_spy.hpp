#pragma once

#include <map>

#include "tests/runtime/c_handle.hpp"

namespace sandsweep::c_api {

inline constexpr std::array kWithGl{SANDSWEEP_BACKEND_CPU, SANDSWEEP_BACKEND_GPU};

// A game's get_gl_function, through which a test sees what the runtime asks of GL.
struct Spy {
  static inline int waits = 0;
  static inline int largest_read = 0;
  static inline int draws = 0;
  static inline int compiles = 0;
  static inline int deletes = 0;
  static inline int textures = 0;
  static inline size_t bytes = 0;  // Of textures and pack buffers.
  static inline bool stalled = false;

  static GLenum client_wait_sync(GLsync sync, GLbitfield flags, GLuint64 timeout) {
    waits += timeout > 0 ? 1 : 0;
    return stalled ? GL_TIMEOUT_EXPIRED : scenes::shared_gl().ClientWaitSync(sync, flags, timeout);
  }
  static void read_pixels(GLint x, GLint y, GLsizei width, GLsizei height, GLenum format, GLenum type,
                          void* pixels) {
    GLint buffer = 0;
    scenes::shared_gl().GetIntegerv(GL_PIXEL_PACK_BUFFER_BINDING, &buffer);
    waits += buffer == 0 ? 1 : 0;
    largest_read = std::max(largest_read, width * height);
    scenes::shared_gl().ReadPixels(x, y, width, height, format, type, pixels);
  }
  static void draw_arrays(GLenum mode, GLint first, GLsizei count) {
    ++draws;
    scenes::shared_gl().DrawArrays(mode, first, count);
  }
  static void finish() { ++waits; }
  static void compile_shader(GLuint shader) {
    ++compiles;
    scenes::shared_gl().CompileShader(shader);
  }
  static void delete_textures(GLsizei count, const GLuint* names) {
    ++deletes;
    scenes::shared_gl().DeleteTextures(count, names);
  }
  static void delete_program(GLuint name) {
    ++deletes;
    scenes::shared_gl().DeleteProgram(name);
  }
  static void tex_image(GLenum target, GLint level, GLint internal, GLsizei width, GLsizei height,
                        GLint border, GLenum format, GLenum type, const void* texels) {
    ++textures;
    bytes += Size{width, height}.area() * (internal == GL_RGBA32UI ? 16 : internal == GL_RGBA16UI ? 8 : 4);
    scenes::shared_gl().TexImage2D(target, level, internal, width, height, border, format, type, texels);
  }
  static void buffer_data(GLenum target, GLsizeiptr size, const void* data, GLenum usage) {
    if (target == GL_PIXEL_PACK_BUFFER) bytes += static_cast<size_t>(size);
    scenes::shared_gl().BufferData(target, size, data, usage);
  }

  static sandsweep_gl_function get(void* user, const char* name) {
    const auto any = [](auto function) { return reinterpret_cast<sandsweep_gl_function>(function); };
    const std::map<std::string_view, sandsweep_gl_function> watched{
        {"glClientWaitSync", any(client_wait_sync)}, {"glReadPixels", any(read_pixels)},
        {"glDrawArrays", any(draw_arrays)},          {"glFinish", any(finish)},
        {"glCompileShader", any(compile_shader)},    {"glDeleteTextures", any(delete_textures)},
        {"glDeleteProgram", any(delete_program)},    {"glTexImage2D", any(tex_image)},
        {"glBufferData", any(buffer_data)}};
    return watched.contains(name) ? watched.at(name) : HeadlessContext::get_function(user, name);
  }
  static gl::Api api() {
    scenes::shared_gl();
    return {get, nullptr};
  }

  static Handle create(const Preset& preset, int32_t backend) {
    scenes::shared_gl();
    return c_api::create(preset, {.backend = backend, .get_gl_function = get});
  }
};

}  // namespace sandsweep::c_api
