// The runtime as a guest in a game's GL context, whatever becomes of that.
#include "render/gl/host_state.hpp"
#include "sim/sand/recovery_log.hpp"
#include "tests/runtime/gl_spy.hpp"
#include "tests/runtime/losable_context.hpp"
#include "tests/scenes/random_scene.hpp"

using namespace sandsweep;
using namespace sandsweep::c_api;

namespace {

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

TEST_CASE("the C API draws into the host's viewport and leaves its state alone") {
  const gl::Api& api = scenes::shared_gl();
  for (const int32_t backend : {SANDSWEEP_BACKEND_CPU, SANDSWEEP_BACKEND_GPU}) {
    const gl::Target screen(api, {200, 100}, gl::kRgba8);
    screen.framebuffer.bind();
    api.ClearColor(1, 0, 1, 1);
    api.Clear(GL_COLOR_BUFFER_BIT);
    api.Viewport(100, 0, 100, 100);
    api.Enable(GL_CULL_FACE);
    api.PixelStorei(GL_UNPACK_ROW_LENGTH, 7);
    api.ColorMask(GL_FALSE, GL_TRUE, GL_TRUE, GL_TRUE);

    const Handle player = create(buried_coin(), backend);
    const std::string gesture = write_gesture(scenes::stroke(kCanvas, {10, 64}, {118, 64}, 3));
    CHECK(sandsweep_queue_gesture(player.get(), gesture.data(), gesture.size()) == SANDSWEEP_OK);
    CHECK(sandsweep_finish(player.get()) == SANDSWEEP_OK);
    CHECK(sandsweep_draw(player.get(), nullptr) == SANDSWEEP_OK);
    CHECK(status_of(player).backend == backend);

    std::array<GLint, 4> values{};
    api.GetIntegerv(GL_VIEWPORT, values.data());
    CHECK(values == std::array{100, 0, 100, 100});
    api.GetIntegerv(GL_UNPACK_ROW_LENGTH, values.data());
    CHECK(values[0] == 7);
    CHECK(api.IsEnabled(GL_CULL_FACE) == GL_TRUE);
    CHECK(api.IsEnabled(GL_BLEND) == GL_FALSE);
    const Image picture = gl::read_pixels(api, {200, 100});
    CHECK(picture.at(50, 50) == Pixel<uint8_t>{255, 0, 255, 255});
    CHECK(picture.at(150, 50).b > 2 * picture.at(150, 50).r);
    CHECK(api.GetError() == GL_NO_ERROR);
    api.Disable(GL_CULL_FACE);
    api.PixelStorei(GL_UNPACK_ROW_LENGTH, 0);
    api.ColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
  }
}

TEST_CASE("odd but legal GL state is survived and left as it was") {
  for (const auto& [preset, backend] : {std::pair{buried_coin(), SANDSWEEP_BACKEND_CPU},
                                        {buried_coin(), SANDSWEEP_BACKEND_GPU},
                                        {small_tank(), SANDSWEEP_BACKEND_CPU},
                                        {silted_tank(), SANDSWEEP_BACKEND_CPU}}) {
    CAPTURE(format_of(preset.settings).kind(), backend);
    const Gesture gesture = scenes::stroke(kCanvas, {10, 64}, {118, 64}, 0.8);
    const Handle plain = create(preset, backend);
    queue(plain, is_water(preset.settings) ? Gesture() : gesture);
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
    queue(player, is_water(preset.settings) ? Gesture() : gesture);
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
  sand_of(preset.settings).physics.brush_radius = 0.12;
  for (const int32_t backend : kWithGl) {
    CAPTURE(backend);
    LosableContext context;
    const Handle steady = create(preset);
    Handle player = Spy::create(preset, backend);
    const Pixel<uint8_t> red{255, 0, 0, 255};
    REQUIRE(sandsweep_set_prize_rgba(player.get(), 0, &red.r, 1, 1) == SANDSWEEP_OK);
    std::vector<Event> events;
    Spy::stale_deletes = 0;
    int losses = 0;
    for (int64_t tick = 0; tick < 520; ++tick) {
      scrub(steady, tick);
      scrub(player, tick);
      advance_to(steady, tick + 1);
      // Before the first copy, while one is on its way, and after several.
      const auto copying = static_cast<int64_t>(sand::RecoveryLog::kTicksBetweenCopies) + 1;
      if (tick == 40 || tick == copying || tick == 400) {
        context.lose();
        Spy::forget_names();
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
    CHECK(Spy::stale_deletes == 0);
    CHECK(hash_of(player) == hash_of(steady));
    poll_into(player, events);
    std::vector<Event> expected;
    poll_into(steady, expected);
    CHECK(expected.size() == 6);
    CHECK(events == expected);
    const Pixel<uint8_t> middle = picture_of(player).at(48, 48);
    CHECK(middle.r > 2 * middle.b);
    CHECK(scenes::shared_gl().GetError() == GL_NO_ERROR);

    context.lose();
    context.renew();
    Spy::forget_names();
    player.reset();
    CHECK(Spy::stale_deletes == 0);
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
  const Handle player = create(GENERATE(small_tank(), silted_tank()), SANDSWEEP_BACKEND_CPU);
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
