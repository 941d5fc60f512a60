// Sand at each quality and render scale.
#include <cmath>
#include <random>

#include "render/gl/texture.hpp"
#include "render/sand/resolution.hpp"
#include "tests/render/shown.hpp"

using namespace sandsweep;
using namespace sandsweep::look_tests;

namespace {

constexpr std::array kQualities{Quality::kLow, Quality::kMedium, Quality::kHigh};
constexpr Size kPhone{1080, 2340};

double mean_channel(const Image& image, uint8_t Rgba::*channel) {
  return mean_of(image, [&](int x, int y) { return only_if(true, image.at(x, y).*channel); });
}

// How much neighbouring pixels differ.
double graininess(const Image& image) {
  return mean_of(image, [&](int x, int y) {
    return only_if(x > 0, std::abs(image.at(x, y).g - image.at(std::max(x - 1, 0), y).g));
  });
}

// The largest difference between the means of two pictures' blocks: what shows from a distance.
double difference_from_afar(const Image& a, const Image& b, int block) {
  double largest = 0;
  for (int top = 0; top + block <= a.height(); top += block) {
    for (int left = 0; left + block <= a.width(); left += block) {
      for (uint8_t Rgba::*channel : {&Rgba::r, &Rgba::g, &Rgba::b}) {
        int sum = 0;
        for (int i = 0; i < block * block; ++i) {
          const int x = left + i % block;
          const int y = top + i / block;
          sum += a.at(x, y).*channel - b.at(x, y).*channel;
        }
        largest = std::max(largest, std::abs(sum) / static_cast<double>(block * block));
      }
    }
  }
  return largest;
}

}  // namespace

TEST_CASE("every quality and render scale shows the same dig and leaves it alone") {
  Shown player(heap());
  Player unseen(heap());
  player.brush();
  unseen.queue(scenes::stroke(kCanvas, {30, 60}, {110, 70}, 3));
  player.run_to(15);
  const Size pixels{512, 512};
  const Image best = player.frame({.quality = Quality::kHigh}, pixels);
  std::vector<Image> seen{best};
  for (const Quality quality : kQualities) {
    for (const float scale : {1.0F, 0.5F}) {
      if (quality == Quality::kHigh && scale == 1) continue;
      CAPTURE(quality, scale);
      const Image picture = player.frame({.quality = quality, .render_scale = scale}, pixels);
      CHECK(std::ranges::count(seen, picture) == 0);
      CHECK(difference_from_afar(picture, best, 32) < (quality == Quality::kMedium && scale == 1 ? 10 : 18));
      seen.push_back(picture);
    }
  }
  player.run_to_rest();
  unseen.run_to_rest();
  CHECK(player.hash() == unseen.hash());
}

TEST_CASE("grains from the tile cover as much and have as much contrast as those worked out") {
  const double grain_size = GENERATE(0.55, 1.1, 4.0);
  const double thickness = GENERATE(0.02, 0.06, 0.5);
  CAPTURE(grain_size, thickness);
  Shown player({.settings = {sand::Parameters{.look = {.grain_size = grain_size}}},
                .thickness = scenes::bed(kCanvas, thickness)});
  // As large as on a phone.
  DrawOptions options{.right = 0.25F, .bottom = 0.25F, .backdrop = false};
  const Image tiled = player.frame(options, {270, 270});
  options.quality = Quality::kHigh;
  const Image exact = player.frame(options, {270, 270});
  CHECK(mean_channel(tiled, &Rgba::a) == Approx(mean_channel(exact, &Rgba::a)).epsilon(0.2));
  // Coarse grains are enlarged from the tile, and so are softer.
  CHECK(graininess(tiled) == Approx(graininess(exact)).epsilon(grain_size < 2 ? 0.2 : 0.5));
  if (thickness > 0.2) CHECK(difference_from_afar(tiled, exact, 270) < 3);
}

TEST_CASE("a flat bed does not repeat with the tile") {
  Shown player({.thickness = scenes::bed(kCanvas, 1)});
  const Image picture = player.frame({.right = 0.5F, .bottom = 0.125F}, {540, 135});
  const auto mismatch = [&](int shift) {
    return mean_of(picture, [&](int x, int y) {
      return only_if(x >= shift, std::abs(picture.at(x, y).g - picture.at(std::max(x - shift, 0), y).g));
    });
  };
  CHECK(mismatch(256) > 0.4 * mismatch(200));
}

TEST_CASE("random changes of quality and scale in mid-dig give what a new player draws on the other solver") {
  const gl::Api& api = scenes::shared_gl();
  // The last three pass through the state's window in several rounds, or in pieces side by side.
  const Size canvas = GENERATE(Size{37, 21}, Size{150, 420}, Size{700, 190}, Size{800, 780});
  std::mt19937 random(static_cast<uint32_t>(canvas.width));
  const auto below = [&](int limit) { return static_cast<int>(random() % static_cast<uint32_t>(limit)); };
  const Preset preset{.prizes = {scenes::coin(0.5)}, .thickness = scenes::bed(canvas, 0.7)};
  const Size pixels{203, 157};
  const gl::Target kept(api, pixels, gl::kRgba8);
  Shown player(preset);
  Shown other(preset, Backend::kGpu);
  for (int round = 0; round < 4; ++round) {
    const DrawOptions options{
        .only_changes = below(2) == 0,
        .quality = kQualities.at(static_cast<size_t>(below(3))),
        .render_scale = below(2) == 0 ? 1 : 0.25F + 0.01F * static_cast<float>(below(70))};
    CAPTURE(canvas.width, round, options.only_changes, options.quality, options.render_scale);
    const auto anywhere = [&] { return glm::dvec2(below(canvas.width), below(canvas.height)); };
    player.drop_queued_touches();
    player.queue(scenes::stroke(canvas, anywhere(), anywhere(), canvas.shorter() / 20.0, player.tick()));
    for (int frame = 0; frame < 4; ++frame) {
      player.run_to(player.tick() + 1 + below(2));
      kept.framebuffer.bind();
      player.draw(options);
    }
    const Image partial = gl::read_pixels(api, pixels);
    other.restore(player.checkpoint());
    other.frame({.view = View::kThickness}, {1, 1});
    // An enlarged pixel is rounded afresh in each rectangle that draws it.
    const int rounding = options.render_scale < 1 ? 1 : 0;
    CHECK(largest_difference(partial, other.frame(options, pixels)) <= rounding);
  }
  CHECK(api.GetError() == GL_NO_ERROR);
}

TEST_CASE("a prize shows in its place wherever it lies and however the canvas is shaped") {
  std::mt19937 random(7);
  const auto share = [&] { return static_cast<double>(random() % 1000) / 1000; };
  const Size canvas = GENERATE(Size{64, 64}, Size{50, 210});
  const Size pixels{2 * canvas.width, 2 * canvas.height};
  Shown player({.thickness = scenes::bed(canvas, 0)});
  const auto card = std::make_shared<const Image>(Size{30, 20}, Rgba{255, 0, 0, 255});
  for (int round = 0; round < 8; ++round) {
    const std::array prizes{Prize{card, share(), share(), 0.1 + 0.5 * share()},
                            Prize{card, 1.4 * share() - 0.2, share(), 0.2}};
    player.set_prizes(prizes);
    const Image picture = player.frame({.backdrop = false}, pixels);
    const double wrong = mean_of(picture, [&](int x, int y) {
      double inside = -1e9;
      for (const Prize& prize : prizes) {
        const Placement at = place(prize, canvas);
        const double across = x + 0.5 - 2 * at.left;
        const double down = y + 0.5 - 2 * at.top;
        inside = std::max(inside, std::min({across, down, 2 * at.width - across, 2 * at.height - down}));
      }
      const Rgba pixel = picture.at(x, y);
      return only_if(
          true, (inside > 2 && pixel.r < 245) || (inside < -2 && pixel.r > 10) || (inside < -6 && pixel.a > 0)
                    ? 1
                    : 0);
    });
    CHECK(wrong == 0);
  }
}

TEST_CASE("medium shades every pixel of a phone's screen within 5 MiB, and low a quarter of them") {
  using sand::Resolution;
  const Resolution medium = Resolution::of({}, kPhone, true);
  CHECK(medium.picture == kPhone);
  CHECK(medium.bytes() - medium.ground.area() <= size_t{5} << 20);
  CHECK_FALSE(Resolution::of({}, kPhone, false).packed);
  CHECK_FALSE(Resolution::of({}, {720, 720}, true).packed);
  CHECK(Resolution::of({.backdrop = false}, kPhone, true).picture.area() * 4 <= size_t{5} << 20);
  CHECK(Resolution::of({.quality = Quality::kLow}, kPhone, true).picture.width == Approx(540).margin(10));
  CHECK(Resolution::of({.render_scale = 0.5F}, kPhone, true).picture == Size{540, 1170});
  CHECK(Resolution::of({.render_scale = 0.25F}, {1, 1}, true).picture == Size{1, 1});

  // Neither high quality nor a host that keeps the picture has a limit.
  const Size wall{7680, 4320};
  CHECK(Resolution::of({.quality = Quality::kHigh}, wall, true).picture == wall);
  CHECK(Resolution::of({.only_changes = true}, wall, true).picture == wall);
  CHECK_FALSE(Resolution::of({.only_changes = true}, wall, true).kept);
}

TEST_CASE("a picture that is kept in 16 bits has neither bands nor a cast") {
  Shown player(heap());
  const Size pixels{1150, 1150};
  REQUIRE(sand::Resolution::of({}, pixels, true).packed);
  const Image packed = player.frame({}, pixels);
  const Image plain = player.frame({.only_changes = true}, pixels);
  CHECK(largest_difference(packed, plain) <= 9);
  CHECK(difference_from_afar(packed, plain, 16) < 1);
}
