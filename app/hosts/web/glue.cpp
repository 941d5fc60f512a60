// What player.js calls beside sandsweep.h: the calls that take structs, and the parts of GL that WebGL lacks.
#include <glad/gles2.h>
#include <sandsweep.h>

#include <array>
#include <cinttypes>
#include <cstdio>
#include <string_view>
#include <vector>

#define PAGE_API extern "C" __attribute__((used, visibility("default")))

extern "C" {
sandsweep_gl_function emscripten_webgl_get_proc_address(const char* name);
void glGetBufferSubData(GLenum, GLintptr, GLsizeiptr, void*);  // NOLINT(readability-identifier-naming)
GLenum glClientWaitSync(GLsync, GLbitfield, GLuint64);         // NOLINT(readability-identifier-naming)
}

namespace {

// Whatever a call returns by address lasts until the next call.
std::array<char, 512> text;
std::array<double, 7> numbers;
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
  const std::string_view wanted = name;
  if (wanted == "glMapBufferRange") return reinterpret_cast<sandsweep_gl_function>(map_for_reading);
  if (wanted == "glUnmapBuffer") return reinterpret_cast<sandsweep_gl_function>(unmap);
  if (wanted == "glClientWaitSync") return reinterpret_cast<sandsweep_gl_function>(wait_for);
  return emscripten_webgl_get_proc_address(name);
}

sandsweep_draw_options whole_canvas(int width, int height, int quality) {
  return {.size = sizeof(sandsweep_draw_options), .quality = quality, .viewport = {0, 0, width, height}};
}

}  // namespace

// On failure it returns null, and page_text() has the cause.
PAGE_API sandsweep_player* page_create(const void* preset, size_t size, int backend, int most_ticks) {
  const sandsweep_config config{.size = sizeof config,
                                .backend = backend,
                                .get_gl_function = get_gl_function,
                                .max_ticks_per_advance = most_ticks,
                                .record = 1,
                                // The page owns its context, but the GPU solver must notice a loss by itself.
                                .waive_gl_state = backend == SANDSWEEP_BACKEND_GPU ? 0 : 1};
  sandsweep_player* player = nullptr;
  sandsweep_create(preset, size, &config, &player, text.data(), text.size());
  return player;
}

PAGE_API const char* page_text() { return text.data(); }

PAGE_API sandsweep_result page_touch(sandsweep_player* player, double seconds, int id, int phase, double x,
                                     double y, double pressure, double aspect) {
  const sandsweep_result mapping = sandsweep_aim_point(player, aspect, &x, &y);
  return mapping != SANDSWEEP_OK ? mapping : sandsweep_touch(player, seconds, id, phase, x, y, pressure);
}

PAGE_API sandsweep_result page_draw(sandsweep_player* player, int width, int height, int quality) {
  const sandsweep_draw_options options = whole_canvas(width, height, quality);
  return sandsweep_draw(player, &options);
}

PAGE_API int page_needs_draw(sandsweep_player* player, int width, int height, int quality) {
  const sandsweep_draw_options options = whole_canvas(width, height, quality);
  return sandsweep_needs_draw(player, &options);
}

// In the order that Player.status() names them.
PAGE_API const double* page_status(sandsweep_player* player) {
  sandsweep_status status{.size = sizeof status};
  if (sandsweep_get_status(player, &status) != SANDSWEEP_OK) return nullptr;
  numbers = {static_cast<double>(status.tick),
             status.progress,
             static_cast<double>(status.at_rest),
             static_cast<double>(status.backend),
             static_cast<double>(status.tool),
             static_cast<double>(status.ending),
             status.seconds_left};
  return numbers.data();
}

// Its kind and tick, or null.
PAGE_API const double* page_next_event(sandsweep_player* player) {
  sandsweep_event event;
  if (sandsweep_poll_event(player, &event) == 0) return nullptr;
  numbers = {static_cast<double>(event.kind), static_cast<double>(event.tick)};
  return numbers.data();
}

// Its kind, tick, count and finger, or null. page_text() has its cause.
PAGE_API const double* page_next_notice(sandsweep_player* player) {
  sandsweep_notice notice;
  if (sandsweep_poll_notice(player, &notice) == 0) return nullptr;
  std::snprintf(text.data(), text.size(), "%s", notice.cause);
  numbers = {static_cast<double>(notice.kind), static_cast<double>(notice.tick),
             static_cast<double>(notice.count), static_cast<double>(notice.id)};
  return numbers.data();
}

PAGE_API const char* page_hash(sandsweep_player* player) {
  uint64_t hash = 0;
  if (sandsweep_state_hash(player, &hash) != SANDSWEEP_OK) return nullptr;
  std::snprintf(text.data(), text.size(), "%016" PRIx64, hash);
  return text.data();
}

PAGE_API const char* page_recording(sandsweep_player* player) {
  const char* gesture = nullptr;
  return sandsweep_get_recording(player, &gesture) == SANDSWEEP_OK ? gesture : nullptr;
}
