#include <execinfo.h>
#include <malloc.h>

#include <cstring>
#include <map>
#include <numeric>
#include <random>
#include <thread>

#include "app/runtime/memory.hpp"
#include "presets/format/gesture.hpp"
#include "presets/format/png.hpp"
#include "render/gl/host_state.hpp"
#include "render/gl/texture.hpp"
#include "sim/core/state_hash.hpp"
#include "sim/sand/journal.hpp"
#include "tests/runtime/c_handle.hpp"
#include "tests/scenes/random_scene.hpp"

using namespace sandsweep;
using namespace sandsweep::c_api;

// The linker's marks around this program's own code.
extern "C" char program_start __asm__("__executable_start");
extern "C" char etext;

namespace {

// Counts this thread's `new` and `delete` while it lives. The GL driver's own are left out.
struct HeapWatch {
  static inline thread_local HeapWatch* current = nullptr;

  HeapWatch() { current = this; }
  ~HeapWatch() { current = nullptr; }

  static void note(void* block, int sign) {
    if (current == nullptr) return;
    // The driver may reach `new` through this program's copy of a template, so one frame is not enough.
    std::array<void*, 10> frames{};
    const auto ours = [](const void* frame) { return frame >= &program_start && frame < &etext; };
    if (!std::all_of(frames.begin(), frames.begin() + backtrace(frames.data(), frames.size()), ours)) return;
    current->allocations += sign > 0 ? 1 : 0;
    current->bytes += sign * static_cast<int64_t>(malloc_usable_size(block));
  }

  int64_t allocations = 0;
  int64_t bytes = 0;
};

}  // namespace

[[gnu::noinline]] void* operator new(size_t size, const std::nothrow_t& /*tag*/) noexcept {
  void* block = std::malloc(std::max<size_t>(size, 1));
  HeapWatch::note(block, +1);
  return block;
}

[[gnu::noinline]] void* operator new(size_t size) {
  void* block = operator new(size, std::nothrow);
  if (block == nullptr) throw std::bad_alloc();
  return block;
}

[[gnu::noinline]] void operator delete(void* block) noexcept {
  HeapWatch::note(block, -1);
  std::free(block);
}

[[gnu::noinline]] void operator delete(void* block, size_t /*size*/) noexcept { operator delete(block); }

namespace {

constexpr std::array kWithGl{SANDSWEEP_BACKEND_CPU, SANDSWEEP_BACKEND_GPU};

// A game's get_gl_function, through which a test sees what the runtime asks of GL.
struct Spy {
  static inline int waits = 0;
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
    scenes::shared_gl().ReadPixels(x, y, width, height, format, type, pixels);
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
        {"glClientWaitSync", any(client_wait_sync)},
        {"glReadPixels", any(read_pixels)},
        {"glFinish", any(finish)},
        {"glCompileShader", any(compile_shader)},
        {"glDeleteTextures", any(delete_textures)},
        {"glDeleteProgram", any(delete_program)},
        {"glTexImage2D", any(tex_image)},
        {"glBufferData", any(buffer_data)}};
    return watched.contains(name) ? watched.at(name) : HeadlessContext::get_function(user, name);
  }
  static Handle create(const Preset& preset, int32_t backend) {
    scenes::shared_gl();
    return c_api::create(preset, {.backend = backend, .get_gl_function = get});
  }
};

// A context of the test's own, which it may destroy. The shared one is current again afterwards.
class LosableContext {
 public:
  LosableContext() {
    scenes::shared_gl();
    display_ = egl<void*()>("eglGetCurrentDisplay")();
    shared_ = egl<void*()>("eglGetCurrentContext")();
    renew();
  }
  ~LosableContext() {
    lose();
    egl<unsigned(void*, void*, void*, void*)>("eglMakeCurrent")(display_, nullptr, nullptr, shared_);
  }
  void lose() { context_.reset(); }
  void renew() { context_.emplace(); }

 private:
  template <typename Function>
  static Function* egl(const char* name) {
    return reinterpret_cast<Function*>(HeadlessContext::get_function(nullptr, name));
  }

  void* display_;
  void* shared_;
  std::optional<HeadlessContext> context_;
};

Preset small_tank() {
  Preset preset{.settings = {.water = water::Scene()}, .prizes = {scenes::coin(0.3)}};
  water::Physics& physics = preset.settings.water->physics;
  physics.tank = {0.2, 0.2, 0.16};
  physics.duration = 0.5;
  physics.volumes = {{.at = {0.05, 0.05, 0.08}, .size = {0.1, 0.1, 0.16}}};
  return preset;
}

Preset with_auto_clear(Preset preset) {
  preset.settings.physics.auto_clear = true;
  return preset;
}

double seconds_at(int64_t tick) { return static_cast<double>(tick) / kTicksPerSecond; }

// The finger circles without ever lifting.
sandsweep_result scrub(const Handle& player, int64_t tick) {
  const double angle = static_cast<double>(tick) * 0.2;
  const double reach = std::max(0.5 - static_cast<double>(tick) / 900, 0.05);
  return sandsweep_touch(player.get(), seconds_at(tick), 0,
                         tick == 0 ? SANDSWEEP_TOUCH_DOWN : SANDSWEEP_TOUCH_MOVE,
                         0.5 + reach * std::cos(angle), 0.5 + reach * std::sin(angle), 1);
}

// With no display to pace it, a loop outruns the GPU, and the player then declines to step.
void advance_to(const Handle& player, int64_t tick, int64_t clock_from = 0) {
  while (status_of(player).tick < tick)
    REQUIRE(sandsweep_advance(player.get(), seconds_at(tick - clock_from)) == SANDSWEEP_OK);
}

void queue(const Handle& player, const Gesture& gesture) {
  const std::string text = write_gesture(gesture);
  REQUIRE(sandsweep_queue_gesture(player.get(), text.data(), text.size()) == SANDSWEEP_OK);
}

void poll_into(const Handle& player, std::vector<sand::Event>& events) {
  for (const auto poll : {sandsweep_poll_event, sandsweep_poll_prize_event}) {
    for (sandsweep_event event{}; poll(player.get(), &event) != 0;)
      events.push_back({event.tick, static_cast<sand::EventKind>(event.kind), event.prize});
  }
  std::sort(events.begin(), events.end(), [](const sand::Event& a, const sand::Event& b) {
    return std::tie(a.prize, a.kind) < std::tie(b.prize, b.kind);
  });
}

Image picture_of(const Handle& player) {
  const gl::Api& api = scenes::shared_gl();
  const gl::Target screen(api, {96, 96}, gl::kRgba8);
  screen.framebuffer.bind();
  constexpr std::array<GLfloat, 4> kTransparent{};
  api.ClearBufferfv(GL_COLOR, 0, kTransparent.data());
  REQUIRE(sandsweep_draw(player.get(), nullptr) == SANDSWEEP_OK);
  return gl::read_pixels(api, {96, 96});
}

std::string saved(const Handle& player) {
  const void* bytes = nullptr;
  size_t size = 0;
  REQUIRE(sandsweep_save(player.get(), &bytes, &size) == SANDSWEEP_OK);
  return {static_cast<const char*>(bytes), size};
}

sandsweep_result restore(const Handle& player, const std::string& bytes) {
  return sandsweep_restore(player.get(), bytes.data(), bytes.size());
}

// Makes the checksum right again, so that the checks behind it are reached.
std::string resealed(std::string bytes) {
  bytes.resize(bytes.size() - 8);
  StateHash hash;
  for (const char byte : bytes) hash.add(static_cast<uint8_t>(byte));
  for (int i = 0; i < 8; ++i) bytes += static_cast<char>(hash.value() >> (8 * i));
  return bytes;
}

std::vector<GLint> gl_state() {
  const gl::Api& api = scenes::shared_gl();
  std::vector<GLint> state;
  const auto add = [&](std::initializer_list<GLenum> names) {
    for (const GLenum name : names) {
      std::array<GLint, 4> values{};
      api.GetIntegerv(name, values.data());
      state.insert(state.end(), values.begin(), values.end());
    }
  };
  add({GL_ACTIVE_TEXTURE, GL_CURRENT_PROGRAM, GL_VERTEX_ARRAY_BINDING, GL_RENDERBUFFER_BINDING});
  const auto unit = static_cast<GLenum>(state[0]);
  add({GL_VIEWPORT, GL_SCISSOR_BOX, GL_DRAW_FRAMEBUFFER_BINDING, GL_READ_FRAMEBUFFER_BINDING});
  add({GL_ARRAY_BUFFER_BINDING, GL_ELEMENT_ARRAY_BUFFER_BINDING, GL_UNIFORM_BUFFER_BINDING});
  add({GL_PIXEL_PACK_BUFFER_BINDING, GL_PIXEL_UNPACK_BUFFER_BINDING, GL_COPY_WRITE_BUFFER_BINDING});
  add({GL_PACK_ALIGNMENT, GL_PACK_ROW_LENGTH, GL_PACK_SKIP_ROWS, GL_UNPACK_ALIGNMENT, GL_UNPACK_SKIP_PIXELS});
  add({GL_BLEND, GL_BLEND_SRC_RGB, GL_BLEND_DST_ALPHA, GL_BLEND_EQUATION_RGB, GL_COLOR_WRITEMASK});
  add({GL_DEPTH_TEST, GL_DEPTH_FUNC, GL_DEPTH_WRITEMASK, GL_DEPTH_CLEAR_VALUE, GL_COLOR_CLEAR_VALUE});
  add({GL_CULL_FACE, GL_CULL_FACE_MODE, GL_FRONT_FACE, GL_STENCIL_TEST, GL_SCISSOR_TEST, GL_DITHER});
  add({GL_RASTERIZER_DISCARD, GL_TRANSFORM_FEEDBACK_ACTIVE, GL_TRANSFORM_FEEDBACK_PAUSED});
  for (const GLenum name : {GL_UNIFORM_BUFFER_BINDING, GL_UNIFORM_BUFFER_START, GL_UNIFORM_BUFFER_SIZE})
    api.GetIntegeri_v(name, 0, &state.emplace_back());
  for (GLenum each = GL_TEXTURE0; each < GL_TEXTURE16; ++each) {
    api.ActiveTexture(each);
    add({GL_TEXTURE_BINDING_2D, GL_SAMPLER_BINDING});
  }
  api.ActiveTexture(unit);
  return state;
}

// It leaves objects behind, so it is for a context that is about to be destroyed.
void make_state_odd() {
  const gl::Api& api = scenes::shared_gl();
  std::array<GLuint, 2> buffers{};
  GLuint sampler = 0;
  GLuint texture = 0;
  api.GenBuffers(2, buffers.data());
  api.GenSamplers(1, &sampler);
  api.GenTextures(1, &texture);
  for (const GLenum target : {GL_ARRAY_BUFFER, GL_PIXEL_PACK_BUFFER, GL_PIXEL_UNPACK_BUFFER})
    api.BindBuffer(target, buffers[0]);
  api.BufferData(GL_ARRAY_BUFFER, 1024, nullptr, GL_STATIC_DRAW);
  api.BindBufferRange(GL_UNIFORM_BUFFER, 0, buffers[0], 256, 64);
  for (GLuint unit = 0; unit < 16; ++unit) {
    api.ActiveTexture(GL_TEXTURE0 + unit);
    api.BindTexture(GL_TEXTURE_2D, texture);
    api.BindSampler(unit, sampler);
  }
  for (const GLenum name : {GL_PACK_ALIGNMENT, GL_PACK_ROW_LENGTH, GL_PACK_SKIP_ROWS, GL_UNPACK_ALIGNMENT,
                            GL_UNPACK_ROW_LENGTH, GL_UNPACK_SKIP_PIXELS})
    api.PixelStorei(name, 8);
  for (const GLenum name :
       {GL_BLEND, GL_DEPTH_TEST, GL_CULL_FACE, GL_STENCIL_TEST, GL_SCISSOR_TEST, GL_RASTERIZER_DISCARD})
    api.Enable(name);
  api.Scissor(0, 0, 96, 96);
  api.BlendEquation(GL_MIN);
  api.BlendFunc(GL_ZERO, GL_SRC_COLOR);
  api.ColorMask(GL_FALSE, GL_TRUE, GL_FALSE, GL_FALSE);
  api.DepthFunc(GL_NEVER);
  api.DepthMask(GL_FALSE);
  api.CullFace(GL_FRONT_AND_BACK);
  api.FrontFace(GL_CW);

  // Transform feedback that is under way forbids a change of program.
  const GLuint program = api.CreateProgram();
  for (const GLenum stage : {GL_VERTEX_SHADER, GL_FRAGMENT_SHADER}) {
    const char* source = stage == GL_VERTEX_SHADER ? "#version 300 es\nvoid main() { gl_Position = vec4(0); }"
                                                   : "#version 300 es\nvoid main() {}";
    const GLuint shader = api.CreateShader(stage);
    api.ShaderSource(shader, 1, &source, nullptr);
    api.CompileShader(shader);
    api.AttachShader(program, shader);
  }
  const char* captured = "gl_Position";
  api.TransformFeedbackVaryings(program, 1, &captured, GL_INTERLEAVED_ATTRIBS);
  api.LinkProgram(program);
  api.UseProgram(program);
  api.BindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, buffers[1]);
  api.BufferData(GL_TRANSFORM_FEEDBACK_BUFFER, 64, nullptr, GL_STREAM_READ);
  api.BeginTransformFeedback(GL_POINTS);
  REQUIRE(api.GetError() == GL_NO_ERROR);
}

}  // namespace

TEST_CASE("playing sand never allocates or compiles a shader or waits for the GPU") {
  Preset preset = with_auto_clear(buried_coin());
  preset.prizes.push_back(scenes::coin(0.1));
  preset.settings.look.colour_texture = preset.prizes[0].image;
  for (const int32_t backend : kWithGl) {
    CAPTURE(backend);
    const Handle player = Spy::create(preset, backend);
    const gl::Target screen(scenes::shared_gl(), {32, 32}, gl::kRgba8);
    screen.framebuffer.bind();
    sandsweep_status status{.size = sizeof status};
    sandsweep_signals signals{.size = sizeof signals};
    sandsweep_prize prize{.size = sizeof prize};
    sandsweep_field field{.size = sizeof field};
    sandsweep_event event{};
    int failures = 0;
    int events = 0;
    Spy::waits = Spy::compiles = Spy::textures = 0;
    HeapWatch heap;
    for (int64_t tick = 0; tick < 600; ++tick) {
      failures += scrub(player, tick);
      if (tick == 50) failures += sandsweep_set_tool(player.get(), seconds_at(tick), SANDSWEEP_TOOL_FINGER);
      if (tick == 500) failures += sandsweep_skip(player.get(), seconds_at(tick));
      while (failures == 0 && status.tick <= tick) {
        failures += sandsweep_advance(player.get(), seconds_at(tick + 1));
        failures += sandsweep_get_status(player.get(), &status);
      }
      if (tick % 20 == 0) failures += sandsweep_draw(player.get(), nullptr);
      failures +=
          sandsweep_get_signals(player.get(), &signals) + sandsweep_get_prize(player.get(), 1, &prize);
      if (backend == SANDSWEEP_BACKEND_CPU) failures += sandsweep_get_field(player.get(), &field);
      events += sandsweep_poll_event(player.get(), &event) + sandsweep_poll_prize_event(player.get(), &event);
    }
    const int64_t made = heap.allocations;
    CHECK(made == 0);
    CHECK(failures == 0);
    CHECK(events == 9);
    CHECK(Spy::waits == 0);
    CHECK(Spy::compiles == 0);
    CHECK(Spy::textures == 1);  // The first draw learns the viewport's size.
    const int64_t before_saving = heap.allocations;
    saved(player);
    CHECK(heap.allocations > before_saving);
  }
}

TEST_CASE("the simulation of a 512-texel preset keeps under 8 MiB on each side and as reported") {
  constexpr double kMiB = 1 << 20;
  const Preset preset{.thickness = scenes::bed({512, 512}, 1)};
  for (const int32_t backend : kWithGl) {
    const Memory told =
        memory_of(preset, backend == SANDSWEEP_BACKEND_GPU ? Backend::kGpu : Backend::kCpu, {});
    scenes::shared_gl();
    Spy::bytes = 0;
    HeapWatch heap;
    const Handle player = Spy::create(preset, backend);
    // Saving and restoring leave nothing behind but the bytes.
    queue(player, scenes::stroke({512, 512}, {0, 0}, {512, 512}, 400));
    advance_to(player, 3);
    const size_t saved_size = saved(player).size();
    REQUIRE(restore(player, saved(player)) == SANDSWEEP_OK);
    heap.bytes -= static_cast<int64_t>(saved_size);
    // These two include the renderer's.
    const double cpu = static_cast<double>(heap.bytes) / kMiB;
    const double gpu = static_cast<double>(Spy::bytes) / kMiB;
    CAPTURE(backend, cpu, gpu, told.simulation_cpu, told.simulation_gpu, told.drawing_gpu);
    CHECK(cpu < 8);
    CHECK(cpu > static_cast<double>(told.simulation_cpu) / kMiB);
    CHECK(cpu < static_cast<double>(told.simulation_cpu) / kMiB + 1);
    CHECK(told.simulation_gpu < (size_t{8} << 20));
    constexpr double kMipmaps = 4.0 / 3;  // The driver makes them.
    CHECK(gpu + kMipmaps ==
          Approx(static_cast<double>(told.simulation_gpu + told.drawing_gpu) / kMiB).margin(0.01));
  }
}

TEST_CASE("odd but legal GL state is survived and left as it was") {
  for (const auto& [preset, backend] : {std::pair{buried_coin(), SANDSWEEP_BACKEND_CPU},
                                        {buried_coin(), SANDSWEEP_BACKEND_GPU},
                                        {small_tank(), SANDSWEEP_BACKEND_CPU}}) {
    CAPTURE(preset.settings.kind(), backend);
    const Gesture gesture = scenes::stroke(kCanvas, {10, 64}, {118, 64}, 0.8);
    const Handle plain = create(preset, backend);
    queue(plain, preset.settings.water ? Gesture() : gesture);
    sandsweep_finish(plain.get());
    const uint64_t hash = hash_of(plain);
    const Image expected = picture_of(plain);

    const LosableContext context;
    const gl::Api& api = scenes::shared_gl();
    const gl::Target screen(api, {96, 96}, gl::kRgba8);
    screen.framebuffer.bind();
    api.Clear(GL_COLOR_BUFFER_BIT);
    make_state_odd();
    const std::vector<GLint> state = gl_state();
    Handle player = create(preset, backend);
    queue(player, preset.settings.water ? Gesture() : gesture);
    CHECK(sandsweep_finish(player.get()) == SANDSWEEP_OK);
    CHECK(restore(player, saved(player)) == SANDSWEEP_OK);
    CHECK(sandsweep_draw(player.get(), nullptr) == SANDSWEEP_OK);
    CHECK(hash_of(player) == hash);
    player.reset();
    CHECK(gl_state() == state);
    CHECK(api.GetError() == GL_NO_ERROR);
    api.EndTransformFeedback();
    const gl::HostState tidy(api);
    CHECK((gl::read_pixels(api, {96, 96}) == expected));
  }
}

TEST_CASE("losing the context three times mid-dig loses nothing and repeats no event") {
  Preset preset = with_auto_clear(buried_coin());
  preset.settings.physics.brush_radius = 0.12;
  for (const int32_t backend : kWithGl) {
    CAPTURE(backend);
    LosableContext context;
    const Handle steady = create(preset);
    Handle player = Spy::create(preset, backend);
    const Pixel<uint8_t> red{255, 0, 0, 255};
    REQUIRE(sandsweep_set_prize_rgba(player.get(), 0, &red.r, 1, 1) == SANDSWEEP_OK);
    std::vector<sand::Event> events;
    Spy::deletes = 0;
    int losses = 0;
    for (int64_t tick = 0; tick < 520; ++tick) {
      scrub(steady, tick);
      scrub(player, tick);
      advance_to(steady, tick + 1);
      // Before the first copy, while one is on its way, and after several.
      const auto copying = static_cast<int64_t>(sand::Journal::kTicksBetweenCopies) + 1;
      if (tick == 40 || tick == copying || tick == 400) {
        context.lose();
        CHECK(sandsweep_draw(player.get(), nullptr) == SANDSWEEP_GL_FAILED);
        CHECK(sandsweep_recover_gl(player.get()) == SANDSWEEP_GL_FAILED);
        context.renew();
        // The game's own objects take the old names.
        const gl::Target own(scenes::shared_gl(), {4, 4}, gl::kRgba8);
        // The second time, nobody tells the player.
        if (++losses != 2) CHECK(sandsweep_recover_gl(player.get()) == SANDSWEEP_OK);
        advance_to(player, tick + 1);
        CHECK(hash_of(player) == hash_of(steady));
        CHECK(status_of(player).progress == status_of(steady).progress);
        CHECK(picture_of(player).at(48, 48).a == 255);
        CHECK(scenes::shared_gl().IsTexture(own.texture.name()) == GL_TRUE);
      }
      advance_to(player, tick + 1);
      poll_into(player, events);
    }
    CHECK(Spy::deletes == 3);  // Each new renderer's one-off program.
    CHECK(hash_of(player) == hash_of(steady));
    poll_into(player, events);
    std::vector<sand::Event> expected;
    poll_into(steady, expected);
    CHECK(expected.size() == 6);
    CHECK(events == expected);
    const Pixel<uint8_t> middle = picture_of(player).at(48, 48);
    CHECK(middle.r > 2 * middle.b);
    CHECK(scenes::shared_gl().GetError() == GL_NO_ERROR);

    context.lose();
    context.renew();
    player.reset();
    CHECK(Spy::deletes == 3);
  }
}

TEST_CASE("a dig on the GPU is rebuilt from any tick of random scenes") {
  for (uint32_t seed = 500; seed < 504; ++seed) {
    CAPTURE(seed);
    const scenes::Scene scene = scenes::with_extras(scenes::random_scene(seed, 70), seed);
    LosableContext context;
    Player player(scene.preset, Backend::kGpu, &scenes::shared_gl());
    player.guard_against_context_loss();
    player.queue(scene.gesture);
    for (const int64_t tick = 5 + seed % 4 * 11; player.tick() < tick;) player.advance(tick, 8);
    context.lose();
    context.renew();
    player.run_to_rest();
    const scenes::Result steady = scenes::result_of(scene, Backend::kCpu);
    CHECK(player.hash() == steady.hash);
    CHECK(std::vector(player.reveal().events().begin(), player.reveal().events().end()) == steady.events);
  }
}

TEST_CASE("water is drawn the same after a lost context") {
  LosableContext context;
  const Handle player = create(small_tank(), SANDSWEEP_BACKEND_CPU);
  advance_to(player, 10);
  const Image before = picture_of(player);
  context.lose();
  context.renew();
  CHECK(sandsweep_recover_gl(player.get()) == SANDSWEEP_OK);
  CHECK((picture_of(player) == before));
}

TEST_CASE("a GPU that stops answering holds the dig back and no more") {
  const Handle player = Spy::create(buried_coin(), SANDSWEEP_BACKEND_GPU);
  const Handle steady = create(buried_coin());
  Spy::stalled = true;
  for (int64_t tick = 0; tick < 100; ++tick) {
    scrub(player, tick);
    scrub(steady, tick);
    CHECK(sandsweep_advance(player.get(), seconds_at(tick + 1)) == SANDSWEEP_OK);
  }
  Spy::stalled = false;
  CHECK(status_of(player).tick <= sand::Solver::kMaxPendingTallies + 1);
  advance_to(player, 100);
  advance_to(steady, 100);
  CHECK(hash_of(player) == hash_of(steady));
}

TEST_CASE("a saved dig is the same bytes on both backends and goes on as it would have") {
  for (uint32_t seed = 600; seed < 660; ++seed) {
    CAPTURE(seed);
    const scenes::Scene scene = scenes::with_extras(scenes::random_scene(seed, 100), seed);
    const int64_t tick = std::min<int64_t>(seed % 15 * 4, tick_at(scene.gesture.back().micros) + 1);
    const auto save_on = [&](Backend backend, const gl::Api* api) {
      Player player(scene.preset, backend, api);
      player.queue(scene.gesture);
      player.run_to(tick);
      return player.save();
    };
    const std::string bytes = save_on(Backend::kCpu, nullptr);
    const bool gpu = seed % 10 == 0;
    if (gpu) CHECK((save_on(Backend::kGpu, &scenes::shared_gl()) == bytes));

    Player later(scene.preset, gpu ? Backend::kGpu : Backend::kCpu, gpu ? &scenes::shared_gl() : nullptr);
    later.load(bytes);
    CHECK((later.save() == bytes));
    later.run_to_rest();
    const scenes::Result steady = scenes::result_of(scene, Backend::kCpu);
    CHECK(later.hash() == steady.hash);
    CHECK(std::vector(later.reveal().prize_events().begin(), later.reveal().prize_events().end()) ==
          steady.prize_events);
  }
}

TEST_CASE("a restored dig starts the clock again and repeats no event") {
  for (const Preset& preset : {buried_coin(), small_tank()}) {
    CAPTURE(preset.settings.kind());
    const Handle first = create(preset);
    queue(first, scenes::stroke(kCanvas, {10, 64}, {118, 64}, 4));
    advance_to(first, 26);
    std::vector<sand::Event> events;
    poll_into(first, events);
    CHECK(events.empty() == preset.settings.water.has_value());

    Preset recoloured = preset;
    recoloured.settings.look.colour = {1, 2, 3};
    if (preset.settings.water) recoloured.settings.water->look.camera.zoom = 2;
    const Handle second = create(recoloured);
    REQUIRE(restore(second, saved(first)) == SANDSWEEP_OK);
    sandsweep_event event{};
    CHECK(sandsweep_poll_event(second.get(), &event) + sandsweep_poll_prize_event(second.get(), &event) == 0);
    for (const auto& [player, from] : {std::pair{&first, 0}, {&second, 26}}) {
      sandsweep_touch(player->get(), seconds_at(30 - from), 1, SANDSWEEP_TOUCH_DOWN, 0.5, 0.1, 1);
      sandsweep_touch(player->get(), seconds_at(32 - from), 1, SANDSWEEP_TOUCH_UP, 0.5, 0.6, 1);
      advance_to(*player, 36, from);
    }
    CHECK(status_of(second).tick == 36);
    CHECK(hash_of(second) == hash_of(first));
  }
}

TEST_CASE("a saved dig that is damaged or foreign is refused and changes nothing") {
  for (Preset preset :
       {Preset{.prizes = {scenes::coin(0.5)}, .thickness = scenes::bed({24, 20}, 0.4)}, small_tank()}) {
    CAPTURE(preset.settings.kind());
    const Handle player = create(preset);
    queue(player, scenes::stroke({24, 20}, {2, 10}, {22, 10}, 2));
    advance_to(player, 6);
    const std::string bytes = saved(player);
    const auto refuses = [&](const std::string& given, const char* cause) {
      CHECK(restore(player, given) == SANDSWEEP_MALFORMED);
      CHECK_THAT(sandsweep_last_error(player.get()), says(cause));
    };
    refuses("{}", "not a saved dig");
    refuses(bytes.substr(0, bytes.size() - 1), "checksum");
    refuses(resealed(bytes.substr(0, bytes.size() / 2)), "cut short");
    refuses(resealed(bytes + "?"), "past its end");
    refuses(saved(create(buried_coin())), "another preset");
    (preset.settings.water ? preset.settings.water->physics.volumes[0].size.y
                           : preset.settings.physics.bite) /= 2;
    refuses(saved(create(preset)), "other settings");
    std::string newer = bytes;
    newer[bytes.find('\n') + 1] = 4;
    CHECK(restore(player, resealed(newer)) == SANDSWEEP_TOO_NEW);
    CHECK((saved(player) == bytes));

    std::mt19937 random(7);  // NOLINT(bugprone-random-generator-seed)
    for (int round = 0; round < (preset.settings.water ? 60 : 1500); ++round) {
      std::string changed = bytes;
      // Most of the structure is at the two ends.
      const size_t at = random() % std::min<size_t>(round % 3 == 0 ? bytes.size() : 200, bytes.size());
      changed[round % 2 == 0 ? at : bytes.size() - 1 - at] = static_cast<char>(random());
      const sandsweep_result result = restore(player, resealed(changed));
      REQUIRE((result == SANDSWEEP_OK || result == SANDSWEEP_MALFORMED || result == SANDSWEEP_TOO_NEW));
      if (result == SANDSWEEP_OK) REQUIRE(sandsweep_advance(player.get(), 0.05) == SANDSWEEP_OK);
    }
  }
}

TEST_CASE("players on several threads do not disturb each other") {
  const std::array presets{buried_coin(), small_tank(), with_auto_clear(buried_coin()), small_tank()};
  std::vector<Handle> players;
  std::vector<uint64_t> alone;
  for (const Preset& preset : presets) {
    const Gesture gesture = scenes::stroke(kCanvas, {10, 50 + 5 * players.size()}, {118, 64}, 4);
    players.push_back(create(preset, sandsweep_config{.threads = static_cast<int32_t>(players.size())}));
    queue(players.back(), gesture);
    const Handle single = create(preset);
    queue(single, gesture);
    sandsweep_finish(single.get());
    alone.push_back(hash_of(single));
  }
  std::vector<std::thread> threads;
  threads.reserve(players.size());
  for (const Handle& player : players) threads.emplace_back(sandsweep_finish, player.get());
  for (std::thread& thread : threads) thread.join();
  for (size_t i = 0; i < players.size(); ++i) CHECK(hash_of(players[i]) == alone[i]);
}

TEST_CASE("water catches up on a hitch and drops an hour and no particle escapes") {
  Preset preset = small_tank();
  preset.settings.water->physics.emitters = {{.at = {0.1, 0.17, 0.08}, .speed = 0.2, .stop = 30}};
  const Handle player = create(preset);
  sandsweep_advance(player.get(), 0.5);
  CHECK(status_of(player).tick == 8);
  for (int frame = 0; frame < 3; ++frame) sandsweep_advance(player.get(), 0.5);
  CHECK(status_of(player).tick == 30);

  sandsweep_touch(player.get(), 3600, 0, SANDSWEEP_TOUCH_DOWN, 0.1, 0.5, 1);
  for (int frame = 0; frame < 12; ++frame) sandsweep_advance(player.get(), 3600);
  CHECK(status_of(player).at_rest == 0);
  CHECK(status_of(player).tick == 30 + 8 + 60);
  sandsweep_touch(player.get(), 3600.02, 0, SANDSWEEP_TOUCH_MOVE, 0.9, 0.5, 1);
  sandsweep_advance(player.get(), 3600.04);
  CHECK(status_of(player).tick == 100);
  sandsweep_signals signals{.size = sizeof signals};
  sandsweep_get_signals(player.get(), &signals);
  CHECK(signals.brush_speed == Approx(0.8 * 1.25 * 60).epsilon(0.01));
  CHECK(signals.water_speed > 0.01);

  sandsweep_particles particles{.size = sizeof particles};
  REQUIRE(sandsweep_get_particles(player.get(), &particles) == SANDSWEEP_OK);
  REQUIRE(particles.count > 100);
  for (const auto& [values, most] :
       {std::pair{particles.x, 0.2F}, {particles.y, 0.2F}, {particles.z, 0.16F}}) {
    CHECK(*std::min_element(values, values + particles.count) >= 0);
    CHECK(*std::max_element(values, values + particles.count) <= most);
  }
}

TEST_CASE("a game tilts and orbits and meshes water") {
  const Handle player = create(small_tank(), SANDSWEEP_BACKEND_GPU);
  CHECK(status_of(player).kind == SANDSWEEP_KIND_WATER);
  CHECK(status_of(player).backend == SANDSWEEP_BACKEND_CPU);
  CHECK(sandsweep_tilt(player.get(), 0, 0, 0.6) == SANDSWEEP_OK);
  sandsweep_finish(player.get());
  sandsweep_particles particles{.size = sizeof particles};
  sandsweep_get_particles(player.get(), &particles);
  CHECK(std::accumulate(particles.z, particles.z + particles.count, 0.0) / particles.count > 0.095);

  sandsweep_mesh mesh{.size = sizeof mesh};
  REQUIRE(sandsweep_get_mesh(player.get(), &mesh) == SANDSWEEP_OK);
  REQUIRE(mesh.index_count > 300);
  CHECK(*std::max_element(mesh.indices, mesh.indices + mesh.index_count) ==
        static_cast<uint32_t>(mesh.vertex_count - 1));
  CHECK(std::hypot(mesh.vertices[3], mesh.vertices[4], mesh.vertices[5]) == Approx(1).margin(0.01));
  CHECK(mesh.tank[2] == 0.16F);

  double x = 0.4;
  double y = 0.6;
  sandsweep_map_point(player.get(), 1.5, &x, &y);
  CHECK((x == 0.4 && y == 0.6));
  const uint64_t hash = hash_of(player);
  REQUIRE(sandsweep_set_camera(player.get(), 1, 400, 40, 1) == SANDSWEEP_OK);
  CHECK(hash_of(player) == hash);
  sandsweep_map_point(player.get(), 1.5, &x, &y);
  const Vec3 tank{0.2, 0.2, 0.16};
  const double level = water::surface_level({particles.y, static_cast<size_t>(particles.count)}, tank);
  const auto seen =
      water::Lens({water::Viewpoint::kOrbit, 40, 40, 1}, tank, 1.5).project({x * tank.x, level, y * tank.z});
  CHECK(seen.value().x == Approx(0.4));
  CHECK(seen.value().y == Approx(0.6));

  const gl::Target screen(scenes::shared_gl(), {32, 32}, gl::kRgba8);
  screen.framebuffer.bind();
  sandsweep_draw_options options{.size = sizeof options, .view = SANDSWEEP_VIEW_SPEED};
  CHECK(sandsweep_draw(player.get(), &options) == SANDSWEEP_OK);
  options.view = SANDSWEEP_VIEW_CONTOURS;
  CHECK(sandsweep_draw(player.get(), &options) == SANDSWEEP_BAD_ARGUMENT);
  sandsweep_field field{.size = sizeof field};
  CHECK(sandsweep_get_field(player.get(), &field) == SANDSWEEP_BAD_ARGUMENT);
  CHECK_THAT(sandsweep_last_error(player.get()), says("needs a sand preset"));
}

TEST_CASE("an engine keeps its own copy of the sand from the changed rectangles") {
  Preset preset{.prizes = {scenes::coin(0.5)}, .thickness = scenes::bed({400, 200}, 0.5)};
  preset.settings.look.normal_texture = preset.prizes[0].image;
  const Handle player = create(preset);
  Grid<uint16_t> copy({400, 200});
  const auto update = [&] {
    sandsweep_field field{.size = sizeof field};
    REQUIRE(sandsweep_get_field(player.get(), &field) == SANDSWEEP_OK);
    int texels = 0;
    for (const sandsweep_rect& rect : std::span(field.changed, static_cast<size_t>(field.changed_count))) {
      for (int y = rect.top; y < rect.top + rect.height; ++y)
        std::copy_n(field.thickness + y * field.width + rect.left, rect.width, &copy.at(rect.left, y));
      texels += rect.width * rect.height;
    }
    Grid<uint16_t> whole(copy.size());
    sandsweep_read_thickness(player.get(), whole.values().data(), whole.values().size());
    REQUIRE((copy == whole));
    return texels;
  };
  CHECK(update() == 400 * 200);
  CHECK(update() == 0);
  queue(player, scenes::stroke({400, 200}, {30, 40}, {90, 60}, 3));
  for (int64_t tick = 1; tick < 70; ++tick) {
    advance_to(player, tick);
    CHECK(update() < 400 * 200 / 3);
  }
  sandsweep_restart(player.get());
  CHECK(update() > 0);

  sandsweep_prize prize{.size = sizeof prize};
  REQUIRE(sandsweep_get_prize(player.get(), 0, &prize) == SANDSWEEP_OK);
  CHECK(std::array{prize.left, prize.top, prize.width, prize.height} == std::array{0.375, 0.25, 0.25, 0.5});
  CHECK(prize.picture.rgba[(32 * prize.picture.width + 32) * 4 + 2] == 230);
  CHECK(sandsweep_get_prize(player.get(), 1, &prize) == SANDSWEEP_BAD_ARGUMENT);
  std::array<double, 3> values{};
  CHECK(sandsweep_get_setting(player.get(), "look.colour", values.data()) == SANDSWEEP_OK);
  CHECK(values[1] * 255 == Approx(preset.settings.look.colour.g));
  CHECK(sandsweep_get_setting(player.get(), "sand.theta", values.data()) == SANDSWEEP_OK);
  CHECK(values == std::array{35.0, 0.0, 0.0});
  CHECK(sandsweep_get_setting(player.get(), "look.color", values.data()) == SANDSWEEP_BAD_ARGUMENT);
  CHECK_THAT(sandsweep_last_error(player.get()), says("look.color"));
  sandsweep_picture texture{};
  CHECK(sandsweep_get_texture(player.get(), "look.normal_texture", &texture) == SANDSWEEP_OK);
  CHECK(texture.width == 64);
  CHECK(sandsweep_get_texture(player.get(), "look.colour_texture", &texture) == SANDSWEEP_OK);
  CHECK(texture.rgba == nullptr);
}

TEST_CASE("the server's prize is drawn in the preset's frame and changes nothing else") {
  const Handle plain = create(buried_coin());
  const Handle player = create(buried_coin(), SANDSWEEP_BACKEND_CPU);
  for (const Handle* each : {&plain, &player}) {
    queue(*each, scenes::stroke(kCanvas, {10, 64}, {118, 64}, 3));
    advance_to(*each, 20);
  }
  const std::string png = encode_png(Image({20, 10}, {0, 255, 0, 255}));
  CHECK(sandsweep_set_prize_png(player.get(), 0, png.data(), png.size()) == SANDSWEEP_OK);
  CHECK(sandsweep_set_prize_png(player.get(), 0, png.data(), png.size() - 9) == SANDSWEEP_MALFORMED);
  CHECK(sandsweep_set_prize_png(player.get(), 1, png.data(), png.size()) == SANDSWEEP_BAD_ARGUMENT);
  CHECK(sandsweep_set_prize_rgba(player.get(), 0, std::array<uint8_t, 4>{}.data(), 0, 1) ==
        SANDSWEEP_BAD_ARGUMENT);
  for (const Handle* each : {&plain, &player}) sandsweep_finish(each->get());
  CHECK((saved(player) == saved(plain)));
  const Pixel<uint8_t> middle = picture_of(player).at(48, 48);
  CHECK(middle.g > 2 * middle.b);
  sandsweep_prize prize{.size = sizeof prize};
  sandsweep_get_prize(player.get(), 0, &prize);
  CHECK(prize.width == Approx(0.2));
  CHECK(prize.height == Approx(0.1));
}

TEST_CASE("a game's recording replays its tools and its skip") {
  const Handle live = create(buried_coin(), sandsweep_config{.wipe = 1, .record = 1});
  for (int64_t tick = 0; tick < 30; ++tick) {
    scrub(live, tick);
    if (tick == 9) sandsweep_set_tool(live.get(), 0, SANDSWEEP_TOOL_TROWEL);
    if (tick == 20) sandsweep_skip(live.get(), seconds_at(tick));
    advance_to(live, tick + 1);
  }
  CHECK(status_of(live).tool == SANDSWEEP_TOOL_TROWEL);
  CHECK(status_of(live).ending == SANDSWEEP_ENDING_SKIPPED);
  const char* gesture = nullptr;
  REQUIRE(sandsweep_get_recording(live.get(), &gesture) == SANDSWEEP_OK);

  Preset wiped = buried_coin();
  wiped.settings.physics.wipe = true;
  const Handle replay = create(wiped);
  REQUIRE(sandsweep_queue_gesture(replay.get(), gesture, std::strlen(gesture)) == SANDSWEEP_OK);
  advance_to(replay, 30);
  CHECK(hash_of(replay) == hash_of(live));
  CHECK(sandsweep_get_recording(replay.get(), &gesture) == SANDSWEEP_BAD_ARGUMENT);
  sandsweep_restart(live.get());
  sandsweep_get_recording(live.get(), &gesture);
  CHECK(std::string(gesture) == write_gesture({}));
}

TEST_CASE("an exception from the game's callback stops at the C API") {
  const sandsweep_config config{
      .size = sizeof config, .get_gl_function = [](void*, const char*) -> sandsweep_gl_function { throw 1; }};
  const std::string bytes = write_preset(buried_coin());
  sandsweep_player* player = nullptr;
  CHECK(sandsweep_create(bytes.data(), bytes.size(), &config, &player, nullptr, 0) == SANDSWEEP_FAILED);
  CHECK(player == nullptr);
}
