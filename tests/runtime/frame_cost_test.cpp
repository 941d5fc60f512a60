// What lets a game spend less on a frame: quality, skipped draws, and waiving its GL state.
#include <random>

#include "tests/runtime/gl_counter.hpp"
#include "tests/runtime/losable_context.hpp"

using namespace sandsweep;
using namespace sandsweep::c_api;

namespace {

constexpr Size kScreen{96, 96};

Handle create_counted(const Preset& preset, bool waives) {
  scenes::shared_gl();
  return create(preset, {.get_gl_function = GlCounter::get, .waive_gl_state = waives ? 1 : 0});
}

sandsweep_draw_options aimed_at(const gl::Target& screen) {
  screen.framebuffer.bind();
  GLint name = 0;
  scenes::shared_gl().GetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &name);
  return {.size = sizeof(sandsweep_draw_options),
          .framebuffer = static_cast<uint32_t>(name),
          .viewport = {0, 0, kScreen.width, kScreen.height}};
}

Image pixels_in(const gl::Target& screen) {
  screen.framebuffer.bind();
  return gl::read_pixels(scenes::shared_gl(), kScreen);
}

Preset settling_tank() {
  Preset preset = small_tank();
  water_of(preset.settings).physics.volumes = {{.at = {0.1, 0.02, 0.08}, .size = {0.2, 0.04, 0.16}}};
  return preset;
}

// What sandsweep.h says that a game which waives its state must leave as GL starts it.
std::vector<GLint> promised_state() {
  std::vector<GLint> state;
  for (const GLenum name :
       {GL_COLOR_WRITEMASK, GL_DEPTH_FUNC, GL_DEPTH_RANGE, GL_CULL_FACE_MODE, GL_FRONT_FACE,
        GL_PACK_ALIGNMENT, GL_PACK_ROW_LENGTH, GL_UNPACK_ROW_LENGTH, GL_UNPACK_SKIP_ROWS,
        GL_UNPACK_SKIP_PIXELS, GL_PIXEL_PACK_BUFFER_BINDING, GL_PIXEL_UNPACK_BUFFER_BINDING,
        GL_POLYGON_OFFSET_FILL, GL_SCISSOR_BOX, GL_RENDERBUFFER_BINDING}) {
    std::array<GLint, 4> values{};
    scenes::shared_gl().GetIntegerv(name, values.data());
    state.insert(state.end(), values.begin(), values.end());
  }
  return state;
}

}  // namespace

TEST_CASE("quality and render scale change the picture while playing, and never the dig") {
  for (const Preset& preset : {buried_coin(), small_tank(), silted_tank()}) {
    CAPTURE(format_of(preset.settings).kind());
    const Handle steady = create(preset, SANDSWEEP_BACKEND_CPU);
    const Handle player = create(preset, SANDSWEEP_BACKEND_CPU);
    int64_t tick = 0;
    const auto looks_usual = [&](int32_t quality, float scale) {
      for (const Handle* each : {&steady, &player}) {
        scrub(*each, tick);
        advance_to(*each, tick + 1);
      }
      ++tick;
      const sandsweep_draw_options options{.size = sizeof options, .quality = quality, .render_scale = scale};
      return picture_of(player, &options) == picture_of(steady);
    };
    CHECK_FALSE(looks_usual(SANDSWEEP_QUALITY_LOW, 0));
    CHECK(looks_usual(SANDSWEEP_QUALITY_MEDIUM, 1));
    CHECK_FALSE(looks_usual(SANDSWEEP_QUALITY_HIGH, 0));
    CHECK_FALSE(looks_usual(SANDSWEEP_QUALITY_DEFAULT, 0.5));
    CHECK(looks_usual(SANDSWEEP_QUALITY_DEFAULT, 0));
    CHECK(hash_of(player) == hash_of(steady));
  }
}

TEST_CASE("draw options out of range are refused") {
  const Handle player = create(buried_coin(), SANDSWEEP_BACKEND_CPU);
  for (sandsweep_draw_options options :
       std::initializer_list<sandsweep_draw_options>{{.quality = 4},
                                                     {.quality = -1},
                                                     {.render_scale = 0.2F},
                                                     {.render_scale = 1.5F},
                                                     {.render_scale = NAN},
                                                     {.framebuffer = 1},
                                                     {.viewport = {0, 0, 8, 0}},
                                                     {.viewport = {0, 0, -8, 8}},
                                                     {.viewport = {INT32_MAX, 0, 8, 8}}}) {
    options.size = sizeof options;
    CHECK(sandsweep_draw(player.get(), &options) == SANDSWEEP_BAD_ARGUMENT);
    CHECK(sandsweep_needs_draw(player.get(), &options) == 1);
  }
}

TEST_CASE("a game that skips needless draws and draws only changes always shows the true picture") {
  for (const Preset& preset : {buried_coin(), settling_tank()}) {
    CAPTURE(format_of(preset.settings).kind());
    const bool water = is_water(preset.settings);
    const std::array players{create(preset, SANDSWEEP_BACKEND_CPU), create(preset, SANDSWEEP_BACKEND_CPU)};
    const auto& [thrifty, lavish] = players;
    const gl::Target screen(scenes::shared_gl(), kScreen, gl::kRgba8);
    sandsweep_draw_options options = aimed_at(screen);
    options.only_changes = 1;
    const std::string start = saved(thrifty);
    std::mt19937 random(4);
    int skipped = 0;
    for (int frame = 0; frame < 48; ++frame) {
      // Each kind of change, with idle frames after it.
      const int change = frame % 4 == 0 ? frame / 4 % 6 : -1;
      const Pixel<uint8_t> colour{static_cast<uint8_t>(random()), 90, 40, 255};
      const int64_t tick = status_of(thrifty).tick;
      for (const Handle& player : players) {
        if (change == 1) queue(player, scenes::stroke(kCanvas, {30, 64}, {98, 64}, 17));
        if (change == 2) sandsweep_set_prize_rgba(player.get(), 0, &colour.r, 1, 1);
        if (water) sandsweep_set_camera(player.get(), 1, frame - frame % 16, 50, 1);
        if (change == 4) REQUIRE(restore(player, start) == SANDSWEEP_OK);
        if (change != 4) advance_to(player, tick + (frame % 4 == 2 ? 50 : 2));
      }
      if (change == 5) options.flip_y = 1 - options.flip_y;
      const bool needed = sandsweep_needs_draw(thrifty.get(), &options) != 0;
      if (needed) REQUIRE(sandsweep_draw(thrifty.get(), &options) == SANDSWEEP_OK);
      skipped += needed ? 0 : 1;
      CHECK(sandsweep_needs_draw(thrifty.get(), &options) == 0);
      const sandsweep_draw_options whole{.size = sizeof whole, .flip_y = options.flip_y};
      CAPTURE(frame, needed);
      REQUIRE((picture_of(lavish, &whole) == pixels_in(screen)));
    }
    CHECK(skipped >= (water ? 4 : 24));
  }
}

TEST_CASE("a viewport with no framebuffer's name lies in the bound one") {
  const Handle player = create(buried_coin(), SANDSWEEP_BACKEND_CPU);
  const sandsweep_draw_options options{.size = sizeof options,
                                       .viewport = {0, 0, kScreen.width, kScreen.height}};
  CHECK((picture_of(player, &options) == picture_of(player)));
}

TEST_CASE("with the backdrop hidden every view is drawn whole, whatever the game promises") {
  const Handle player = create(buried_coin(), SANDSWEEP_BACKEND_CPU);
  for (const int32_t view : {SANDSWEEP_VIEW_SHADED, SANDSWEEP_VIEW_CONTOURS}) {
    const sandsweep_draw_options options{
        .size = sizeof options, .view = view, .hide = SANDSWEEP_HIDE_BACKDROP, .only_changes = 1};
    const Image first = picture_of(player, &options);
    CHECK((picture_of(player, &options) == first));
  }
}

TEST_CASE("a new viewport or a lost context needs a draw") {
  LosableContext context;
  const Handle player = create(buried_coin(), SANDSWEEP_BACKEND_CPU);
  CHECK(sandsweep_needs_draw(player.get(), nullptr) == 1);
  picture_of(player);
  CHECK(sandsweep_needs_draw(player.get(), nullptr) == 0);
  const sandsweep_draw_options smaller{.size = sizeof smaller, .viewport = {0, 0, 8, 8}};
  CHECK(sandsweep_needs_draw(player.get(), &smaller) == 1);
  context.lose();
  context.renew();
  CHECK(sandsweep_needs_draw(player.get(), nullptr) == 1);
  REQUIRE(sandsweep_recover_gl(player.get()) == SANDSWEEP_OK);
  CHECK(sandsweep_needs_draw(player.get(), nullptr) == 1);
}

TEST_CASE("a game that waives its GL state gets the same picture in 60 calls and no queries") {
  Preset from_top = scenes::library_preset("pour");
  water_of(from_top.settings).look.camera = {};
  for (const Preset& preset :
       {buried_coin(), small_tank(), silted_tank(), scenes::library_preset("pour"), from_top}) {
    CAPTURE(format_of(preset.settings).kind());
    const LosableContext context;
    const gl::Api& api = scenes::shared_gl();
    const gl::Target screen(api, kScreen, gl::kRgba8);
    const sandsweep_draw_options options = aimed_at(screen);
    const std::vector<GLint> promised = promised_state();
    const Handle waiving = create_counted(preset, true);
    const Handle restoring = create(preset, SANDSWEEP_BACKEND_CPU);
    CHECK(sandsweep_draw(waiving.get(), nullptr) == SANDSWEEP_BAD_ARGUMENT);
    for (int64_t tick = 0; tick < 16; ++tick) {
      for (const GLenum name :
           {GL_BLEND, GL_CULL_FACE, GL_DEPTH_TEST, GL_DITHER, GL_SCISSOR_TEST, GL_STENCIL_TEST})
        api.Enable(name);
      api.DepthMask(GL_FALSE);
      api.PixelStorei(GL_UNPACK_ALIGNMENT, 8);
      api.BindFramebuffer(GL_FRAMEBUFFER, 0);
      api.Viewport(1, 2, 3, 4);
      GlCounter::calls.clear();
      for (const Handle* player : {&waiving, &restoring}) {
        scrub(*player, tick);
        advance_to(*player, tick + 1);
      }
      CHECK(sandsweep_needs_draw(waiving.get(), &options) == 1);
      REQUIRE(sandsweep_draw(waiving.get(), &options) == SANDSWEEP_OK);
      CAPTURE(tick, GlCounter::listed());
      // The first draw also makes what depends on the viewport.
      if (tick > 0) {
        REQUIRE(GlCounter::total() <= 60);
        REQUIRE(GlCounter::queries() == 0);
      }
      REQUIRE(promised_state() == promised);
    }
    CHECK((pixels_in(screen) == picture_of(restoring)));
    CHECK(api.GetError() == GL_NO_ERROR);
  }
}

TEST_CASE("a game that waives its GL state recovers when it says so") {
  LosableContext context;
  const Handle player = create_counted(buried_coin(), true);
  const auto picture = [&] {
    const gl::Target screen(scenes::shared_gl(), kScreen, gl::kRgba8);
    const sandsweep_draw_options options = aimed_at(screen);
    CHECK(sandsweep_needs_draw(player.get(), &options) == 1);
    CHECK(sandsweep_draw(player.get(), &options) == SANDSWEEP_OK);
    return pixels_in(screen);
  };
  const Image before = picture();
  context.lose();
  context.renew();
  REQUIRE(sandsweep_recover_gl(player.get()) == SANDSWEEP_OK);
  CHECK((picture() == before));
}
