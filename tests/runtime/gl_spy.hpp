#pragma once

#include <bitset>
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
  static inline int stale_deletes = 0;  // Of names that this context never gave the runtime.
  // Not sets, since some tests count allocations.
  static inline std::bitset<65536> own_textures;
  static inline std::bitset<65536> own_programs;
  static inline int textures = 0;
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
  static void forget_names() {
    own_textures.reset();
    own_programs.reset();
  }
  static void gen_textures(GLsizei count, GLuint* names) {
    scenes::shared_gl().GenTextures(count, names);
    for (const GLuint name : std::span(names, count)) own_textures.set(name);
  }
  static GLuint create_program() {
    const GLuint name = scenes::shared_gl().CreateProgram();
    own_programs.set(name);
    return name;
  }
  static void delete_textures(GLsizei count, const GLuint* names) {
    for (const GLuint name : std::span(names, count)) stale_deletes += own_textures.test(name) ? 0 : 1;
    scenes::shared_gl().DeleteTextures(count, names);
  }
  static void delete_program(GLuint name) {
    stale_deletes += own_programs.test(name) ? 0 : 1;
    scenes::shared_gl().DeleteProgram(name);
  }
  static void tex_image(GLenum target, GLint level, GLint internal, GLsizei width, GLsizei height,
                        GLint border, GLenum format, GLenum type, const void* texels) {
    ++textures;
    scenes::shared_gl().TexImage2D(target, level, internal, width, height, border, format, type, texels);
  }

  static sandsweep_gl_function get(void* user, const char* name) {
    const auto any = [](auto function) { return reinterpret_cast<sandsweep_gl_function>(function); };
    const std::map<std::string_view, sandsweep_gl_function> watched{
        {"glClientWaitSync", any(client_wait_sync)}, {"glReadPixels", any(read_pixels)},
        {"glDrawArrays", any(draw_arrays)},          {"glFinish", any(finish)},
        {"glCompileShader", any(compile_shader)},    {"glDeleteTextures", any(delete_textures)},
        {"glDeleteProgram", any(delete_program)},    {"glTexImage2D", any(tex_image)},
        {"glGenTextures", any(gen_textures)},        {"glCreateProgram", any(create_program)}};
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
