// Drawing as a guest: under the game's stencil, into its textures, through its transform, over its pictures.
#include "tests/runtime/pictures.hpp"

using namespace sandsweep;
using namespace sandsweep::c_api;

namespace {

constexpr Size kView{kSide, kSide};
constexpr gl::Format kSrgb{GL_SRGB8_ALPHA8, GL_RGBA, GL_UNSIGNED_BYTE};

Image drawn(const Handle& player, const sandsweep_draw_options& wanted) {
  const sandsweep_draw_options options = whole_view(wanted);
  return picture_of(player, &options);
}

Image drawn_over(float grey, gl::Format format, const Handle& player, const sandsweep_draw_options& wanted) {
  const gl::Api& api = scenes::shared_gl();
  const gl::Target screen(api, kView, format);
  api.ClearBufferfv(GL_COLOR, 0, std::array{grey, grey, grey, 1.0F}.data());
  sandsweep_draw_options options = whole_view(wanted);
  options.framebuffer = screen.framebuffer.name();
  REQUIRE(sandsweep_draw(player.get(), &options) == SANDSWEEP_OK);
  screen.framebuffer.bind();
  return gl::read_pixels(api, kView);
}

gl::Texture texture_of(const Image& image, gl::Format format = gl::kRgba8) {
  gl::Texture texture(scenes::shared_gl(), image.size(), format, image.values().data());
  return texture;
}

template <typename Place>
Image rearranged(const Image& image, const Place& from) {
  Image out(image.size());
  for (int y = 0; y < kSide; ++y) {
    for (int x = 0; x < kSide; ++x) out.at(x, y) = image.at(from(x, y).x, from(x, y).y);
  }
  return out;
}

}  // namespace

TEST_CASE("an sRGB target shows the editor's colours over black and over white") {
  const Preset preset = GENERATE(buried_coin(), small_tank(), silted_tank());
  const Handle asking = under_way(preset, with_gl());
  const Handle waiving = under_way(preset, with_gl(1));
  for (const uint32_t hide : {0U, 1U}) {
    for (const float grey : {0.0F, 1.0F}) {
      CAPTURE(hide, grey);
      const Image expected = drawn_over(grey, gl::kRgba8, asking, {.hide = hide});
      CHECK(mean_difference(drawn_over(grey, kSrgb, asking, {.hide = hide}), expected) < 0.5);
      CHECK(mean_difference(
                drawn_over(grey, kSrgb, waiving, {.hide = hide, .colours = SANDSWEEP_COLOURS_LINEAR}),
                expected) < 0.5);
    }
  }
  CHECK(mean_difference(drawn_over(0, kSrgb, asking, {.colours = SANDSWEEP_COLOURS_DISPLAY}),
                        drawn(asking, {})) > 20);
  scenes::shared_gl().UseProgram(0);
}

TEST_CASE("the game's stencil and scissor clip the picture, which leaves the stencil as it was") {
  const gl::Api& api = scenes::shared_gl();
  const int32_t waived = GENERATE(0, 1);
  const Handle player = under_way(GENERATE(buried_coin(), small_tank(), silted_tank()), with_gl(waived));
  const Image whole = drawn_over(0, gl::kRgba8, player, {});
  const gl::Target screen(api, kView, gl::kRgba8);
  const gl::Texture stencil(api, kView, {GL_DEPTH24_STENCIL8, GL_DEPTH_STENCIL, GL_UNSIGNED_INT_24_8});
  api.FramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_STENCIL_ATTACHMENT, GL_TEXTURE_2D, stencil.name(), 0);
  api.ClearBufferfi(GL_DEPTH_STENCIL, 0, 1, 0);
  api.Enable(GL_SCISSOR_TEST);
  api.Scissor(0, 0, 48, kSide);
  api.ClearBufferfi(GL_DEPTH_STENCIL, 0, 1, 1);
  api.Scissor(0, 0, kSide, 48);
  api.StencilFunc(GL_EQUAL, 1, 255);
  // If a draw wrote to the stencil, the next would show nothing.
  api.StencilOp(GL_KEEP, GL_KEEP, waived != 0 ? GL_KEEP : GL_ZERO);
  for (const int32_t picture_side : {0, kSide}) {
    api.Disable(GL_SCISSOR_TEST);
    api.ClearBufferfv(GL_COLOR, 0, std::array<float, 4>{}.data());
    api.Enable(GL_SCISSOR_TEST);
    api.Enable(GL_STENCIL_TEST);
    const sandsweep_draw_options options = whole_view({.framebuffer = screen.framebuffer.name(),
                                                       .clip = waived != 0 ? 3U : 0,
                                                       .picture_size = {picture_side, picture_side}});
    REQUIRE(sandsweep_draw(player.get(), &options) == SANDSWEEP_OK);
    Image expected = whole;
    for (int y = 0; y < kSide; ++y) {
      for (int x = 0; x < kSide; ++x)
        expected.at(x, y) = x < 48 && y >= 48 ? whole.at(x, y) : Pixel<uint8_t>{};
    }
    CHECK(mean_difference(gl::read_pixels(api, kView), expected) < 0.01);
    CHECK(api.integer(GL_STENCIL_WRITEMASK) != 0);
  }
  for (const GLenum name : {GL_SCISSOR_TEST, GL_STENCIL_TEST, GL_BLEND}) api.Disable(name);
  api.UseProgram(0);
}

TEST_CASE("a transform turns and moves the picture, which fades by its opacity and at its edges") {
  const Handle player = under_way(GENERATE(buried_coin(), small_tank(), silted_tank()), with_gl());
  const Image upright = drawn(player, {});
  const sandsweep_draw_options quarter_turn{.transform = {0, -2, 0, 0, -2, 0, 0, 0, 0, 0, 1, 0, 1, 1, 0, 1}};
  CHECK(mean_difference(drawn(player, quarter_turn), rearranged(upright, [](int x, int y) {
                          return Point{y, kSide - 1 - x};
                        })) < 0.05);

  const Image small = drawn(player, {.transform = {1, 0, 0, 0, 0, -1, 0, 0, 0, 0, 1, 0, 0, 1, 0, 1}});
  CHECK(small.at(48, 47).a == 255);
  CHECK(small.at(47, 47).a == 0);
  CHECK(small.at(48, 48).a == 0);

  const Image faded = drawn(player, {.transparency = 0.75F, .soft_edge = 0.25F});
  CHECK(faded.at(48, 48).a == 64);
  CHECK(std::abs(faded.at(48, 48).r - upright.at(48, 48).r / 4) <= 1);
  CHECK(faded.at(0, 48).a == 0);
  CHECK(std::abs(faded.at(48, 84).a - 31) <= 2);
  CHECK(mean_difference(drawn(player, {}), upright) == 0);
}

TEST_CASE("a picture in a texture replaces what that held") {
  const gl::Api& api = scenes::shared_gl();
  const Handle player = under_way(GENERATE(buried_coin(), small_tank(), silted_tank()), with_gl());
  for (const sandsweep_draw_options& wanted :
       {sandsweep_draw_options{}, {.hide = SANDSWEEP_HIDE_BACKDROP}, {.soft_edge = 0.3F}}) {
    const Image expected = drawn(player, wanted);
    const gl::Texture texture = texture_of(card(0, kView));
    sandsweep_draw_options options = whole_view(wanted);
    options.texture = texture.name();
    // Neither the host's scissor nor its stencil is about that texture.
    api.Enable(GL_SCISSOR_TEST);
    api.Scissor(0, 0, 1, 1);
    REQUIRE(sandsweep_draw(player.get(), &options) == SANDSWEEP_OK);
    api.Disable(GL_SCISSOR_TEST);
    const gl::Framebuffer reading({&texture});
    CHECK(mean_difference(gl::read_pixels(api, kView), expected) == 0);
  }
}

TEST_CASE("the game's texture is a prize as its pixels would be, in any form, and may change at each draw") {
  const Preset preset = big_prize(GENERATE(buried_coin(), small_tank(), silted_tank()));
  const Handle by_pixels = under_way(preset, with_gl());
  const Handle by_texture = under_way(preset, with_gl());
  const Image own = drawn(by_texture, {});
  const Image wide = card(0, {32, 16});
  swap_prize(by_pixels, wide);
  const Image expected = drawn(by_pixels, {});
  REQUIRE(mean_difference(own, expected) > 1);

  const gl::Texture straight = texture_of(wide);
  const gl::Texture linear = texture_of(wide, kSrgb);
  const gl::Texture premultiplied = gl::picture_texture(scenes::shared_gl(), wide);
  for (const sandsweep_host_texture& texture :
       {sandsweep_host_texture{straight.name(), 0, {}, 2},
        {linear.name(), SANDSWEEP_TEXTURE_LINEAR, {}, 2},
        {premultiplied.name(), SANDSWEEP_TEXTURE_PREMULTIPLIED, {}, 2}})
    CHECK(mean_difference(drawn(by_texture, {.prizes = {texture}}), expected) < 0.5);

  for (const uint32_t flags : {0U, uint32_t{SANDSWEEP_TEXTURE_KEEPS_OUTLINE}}) {
    sandsweep_draw_options options =
        whole_view({.prizes = {{straight.name(), flags, {}, 2}}, .textures_version = 1});
    picture_of(by_texture, &options);
    CHECK(sandsweep_needs_draw(by_texture.get(), &options) == 0);
    const Image next = card(flags == 0 ? 255 : 90, wide.size());
    straight.upload(Rect::of(wide.size()), next.values().data());
    swap_prize(by_pixels, next);
    ++options.textures_version;
    CHECK(sandsweep_needs_draw(by_texture.get(), &options) == 1);
    CHECK(mean_difference(picture_of(by_texture, &options), drawn(by_pixels, {})) < 0.5);
  }
  CHECK(mean_difference(drawn(by_texture, {}), own) == 0);
}

TEST_CASE("the game's backdrop lies under the sand, the right way up") {
  const Handle player = under_way(buried_coin(), with_gl());
  const gl::Texture backdrop = texture_of(card().map([](Pixel<uint8_t> pixel) {
    return Pixel<uint8_t>{pixel.r, pixel.g, 0, 255};
  }));
  const Image picture = drawn(player, {.backdrop = {backdrop.name()}});
  CHECK(picture.at(0, 0) == Pixel<uint8_t>{0, 0, 0, 255});
  CHECK(picture.at(kSide - 1, 0) == Pixel<uint8_t>{247, 0, 0, 255});
  CHECK(picture.at(48, 30).b > 40);
  CHECK(drawn(player, {.flip_y = 1, .backdrop = {backdrop.name()}}).at(0, 0).g == 247);
  CHECK(drawn(player, {.backdrop = {backdrop.name(), 0, {1, 0, 0, 1}}}).at(0, 0).r == 247);
}

TEST_CASE("draw options that make no sense are refused by name") {
  const Handle player = create(buried_coin(), with_gl());
  for (const auto& [options, word] : {std::pair{sandsweep_draw_options{.transparency = 2}, "transparency"},
                                      {{.soft_edge = NAN}, "soft_edge"},
                                      {{.transform = {INFINITY}}, "transform"},
                                      {{.picture_size = {5000, 1}}, "picture_size"},
                                      {{.colours = 3}, "colours"},
                                      {{.clip = 4}, "clip"},
                                      {{.framebuffer = 1, .texture = 1}, "framebuffer"},
                                      {{.backdrop = {1, 16}}, "flags"},
                                      {{.prizes = {{1, 0, {}, -1}}}, "aspect"}}) {
    const sandsweep_draw_options whole = whole_view(options);
    CHECK(sandsweep_draw(player.get(), &whole) == SANDSWEEP_BAD_ARGUMENT);
    CHECK_THAT(sandsweep_last_error(player.get()), says(word));
  }
}
