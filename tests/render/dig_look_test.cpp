// The look of sand model 2.
#include <cmath>

#include "presets/format/sand/strata.hpp"
#include "render/gl/host_state.hpp"
#include "render/gl/texture.hpp"
#include "render/sand/stones.hpp"
#include "tests/render/shown.hpp"

namespace sandsweep::look_tests {
namespace {

constexpr Size kDigFrame{192, 192};
constexpr Point kPebble{24, 104};

ThicknessMap dome_at(Size size, Point centre, double radius, double height) {
  ThicknessMap map(size);
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) {
      const double away = std::hypot(x - centre.x, y - centre.y) / radius;
      map.at(x, y) = static_cast<uint16_t>(65535 * height * std::sqrt(std::max(1 - away * away, 0.0)));
    }
  }
  return map;
}

// A domed coin and a pebble, under red sand under blue.
Preset dig_site(double each_stratum = 0.3) {
  Preset preset{.prizes = {scenes::coin(0.4)}, .thickness = scenes::bed(kCanvas, each_stratum)};
  preset.upper_strata = {preset.thickness};
  preset.floor = dome_at(kCanvas, kPebble, 7, 0.4);
  preset.prizes[0].height = std::make_shared<const ThicknessMap>(dome_at({64, 64}, {32, 32}, 32, 1));
  sand::Parameters& own = sand_of(preset.settings);
  own.physics.model = 2;
  own.physics.loss = 1;
  own.look.colour = {200, 60, 60};
  std::vector<sand::StratumSettings> strata(2, sand::strata_of(own).front());
  strata[1].look.colour = {60, 60, 200};
  sand::set_strata(own, strata);
  return preset;
}

Image first_frame(const Preset& preset, const DrawOptions& options = {}) {
  return Shown(preset).frame(options, kDigFrame);
}

Rgba at_texel(const Image& frame, Point texel) {
  return frame.at(texel.x * frame.width() / kCanvas.width, texel.y * frame.height() / kCanvas.height);
}

std::shared_ptr<const Image> plain_picture(Rgba colour) {
  return std::make_shared<const Image>(Size{8, 16}, colour);
}

TEST_CASE("nothing buried shows in an untouched dig unless the prize's relief is asked for") {
  Preset preset = dig_site();
  sand_of(preset.settings).look.prize_relief = 0;
  Preset empty = preset;
  empty.prizes.clear();
  empty.floor = {};
  Shown nothing(empty);
  const auto difference = [&](const DrawOptions& options = {}) {
    return largest_difference(first_frame(preset, options), nothing.frame(options, kDigFrame));
  };
  for (const double depth : {0.0, 0.3337, 3.0}) {
    preset.prizes[0].depth = depth;
    CHECK(difference() == 0);
  }
  for (const Quality quality : {Quality::kLow, Quality::kHigh}) CHECK(difference({.quality = quality}) == 0);
  sand_of(preset.settings).look.prize_relief = 1;
  const int deep = difference();
  preset.prizes[0].depth = 0;
  CHECK(difference() > deep + 3);
}

TEST_CASE("a dig's frame is the same on both solvers, after scrubbing and after loading") {
  Preset preset = dig_site();
  sand_of(preset.settings).look.show_tool = true;
  Shown cpu(preset);
  Shown gpu(preset, Backend::kGpu);
  cpu.brush();
  gpu.brush();
  for (const int tick : {14, 31, 45}) {
    CAPTURE(tick);
    cpu.run_to(tick);
    while (gpu.tick() < tick) {
      gpu.run_to(gpu.tick() + 1);
      gpu.frame({}, kDigFrame);
    }
    const Image frame = cpu.frame({}, kDigFrame);
    CHECK(largest_difference(gpu.frame({}, kDigFrame), frame) == 0);
    Shown other(preset);
    other.load(cpu.save());
    CHECK(largest_difference(other.frame({}, kDigFrame), frame) == 0);
    other.run_to(200);
    CHECK(largest_difference(other.frame({}, kDigFrame), frame) > 0);
    other.restore(cpu.checkpoint());
    CHECK(largest_difference(other.frame({}, kDigFrame), frame) == 0);
  }
  cpu.restart();
  CHECK(largest_difference(cpu.frame({}, kDigFrame), first_frame(preset)) == 0);
  CHECK(scenes::shared_gl().GetError() == GL_NO_ERROR);
}

TEST_CASE("a dig that is drawn only when and where it changes has the whole picture, and comes to rest") {
  const gl::Api& api = scenes::shared_gl();
  Preset preset = dig_site();
  sand_of(preset.settings).look.show_tool = true;
  sand_of(preset.settings).look.transparent_ground = GENERATE(false, true);
  DrawOptions options =
      GENERATE(DrawOptions{},
               DrawOptions{.left = -0.1F, .top = 0.9F, .right = 0.8F, .bottom = 0.1F, .render_scale = 0.7F});
  options.only_changes = true;
  Shown player(preset);
  const gl::Target kept(api, kDigFrame, gl::kRgba8);
  kept.framebuffer.bind();
  gl::clear_target(api);
  player.queue(scenes::stroke(kCanvas, {90, 60}, {2, 80}, 4));
  int64_t last_drawn = 0;
  for (int tick = 0; tick <= 400; tick += 2) {
    player.run_to(tick);
    kept.framebuffer.bind();
    if (player.needs_draw(options, {})) {
      player.draw(options);
      last_drawn = tick;
    }
    // Churned sand calms even where it no longer moves.
    if (tick != 20 && (tick < 30 || tick > 50) && tick != 400) continue;
    CAPTURE(tick);
    const Image partial = gl::read_pixels(api, kDigFrame);
    Shown fresh(preset);
    fresh.restore(player.checkpoint());
    CHECK(largest_difference(partial, fresh.frame(options, kDigFrame)) == 0);
  }
  CHECK(last_drawn < 380);
}

TEST_CASE("a dig has the same grains whichever way up it is drawn") {
  Shown player(dig_site());
  player.brush();
  player.run_to(20);
  for (const Quality quality : {Quality::kLow, Quality::kMedium}) {
    const Image upright = player.frame({.quality = quality}, kDigFrame);
    const Image flipped = player.frame({.top = 1, .bottom = 0, .quality = quality}, kDigFrame);
    CHECK(mean_of(upright, [&](int x, int y) {
            return std::optional(std::abs(upright.at(x, y).r - flipped.at(x, kDigFrame.height - 1 - y).r));
          }) < 0.5);
  }
}

TEST_CASE("sand that has just landed is not lit as the spikes that it lands in") {
  constexpr Size kFine{512, 512};
  Preset preset{.thickness = scenes::bed(kFine, 1)};
  sand::Parameters& own = sand_of(preset.settings);
  own.physics = {.loss = 1, .drag = 0.5, .model = 2};
  own.look.dust = own.look.flying_grains = own.look.grain_contrast = own.look.impurities = 0;
  Shown player(preset);
  player.queue(scenes::stroke(kFine, {60, 256}, {300, 256}, 12));
  for (const int tick : {22, 25, 28}) {
    CAPTURE(tick);
    player.run_to(tick);
    const Image frame = player.frame({}, kFine);
    CHECK(mean_of(frame, [&](int x, int y) {
            if (std::abs(x - 345) > 25 || std::abs(y - 256) > 25) return std::optional<double>();
            return std::optional<double>(std::abs(frame.at(x, y).g - frame.at(x + 2, y + 1).g));
          }) < 18);
  }
}

TEST_CASE("each setting of a dig's look changes its picture and never its hash") {
  Preset preset = dig_site(0.12);
  sand_of(preset.settings).look.show_tool = true;
  Shown player(preset);
  player.queue(scenes::stroke(kCanvas, {10, 105}, {110, 60}, 3));
  player.run_to(26);
  const Image before = player.frame();
  const uint64_t hash = player.hash();
  const auto check = [&](std::string_view name, const auto& change) {
    CAPTURE(name);
    Settings settings = preset.settings;
    change(sand_of(settings).look);
    player.set_settings(settings);
    CHECK(largest_difference(player.frame(), before) > 4);
    CHECK(player.hash() == hash);
  };
  using sand::Look;
  check("stones", [](Look& look) { look.stone_colour = {0, 255, 0}; });
  check("transparent", [](Look& look) { look.transparent_ground = true; });
  check("ground", [](Look& look) { look.ground_picture = plain_picture({0, 255, 0, 255}); });
  check("grains", [](Look& look) { look.flying_grains = 0; });
  check("dust", [](Look& look) { look.dust = 1; });
  check("tool", [](Look& look) { look.show_tool = false; });
  check("own tool", [](Look& look) { look.tool_pictures[0] = plain_picture({0, 255, 0, 255}); });
  check("colour", [](Look& look) { look.upper[0].colour = {0, 255, 0}; });
  check("impurity", [](Look& look) { look.upper[0].impurity_colour = {0, 255, 0}; });
  for (const auto field : {&sand::Material::impurities, &sand::Material::grain_contrast,
                           &sand::Material::clumps, &sand::Material::glitter, &sand::Material::sheen})
    check("material", [&](Look& look) { look.upper[0].*field = 1; });
  check("grain size", [](Look& look) { look.upper[0].grain_size = 5; });
  player.set_settings(preset.settings);
  CHECK(largest_difference(player.frame(), before) == 0);
}

TEST_CASE("each tool has a picture of its own") {
  Preset preset = dig_site(0);
  sand_of(preset.settings).look.show_tool = true;
  Shown player(preset);
  std::vector<Image> seen{player.frame({}, kDigFrame)};
  for (size_t tool = 0; tool < kToolCount; ++tool) {
    player.restart();
    player.touch(make_tool_change(0, static_cast<DigTool>(tool)));
    player.touch(make_touch(0, 0, Phase::kDown, 0.3, 0.2));
    player.run_to(30);
    const Image frame = player.frame({}, kDigFrame);
    for (const Image& other : seen) CHECK(largest_difference(frame, other) > 40);
    seen.push_back(frame);
  }
}

TEST_CASE("nothing hangs in the air once the sand rests") {
  Preset preset = dig_site();
  sand::Parameters& own = sand_of(preset.settings);
  own.physics.drag = own.physics.upper[0].drag = 0.9;
  own.look.dust = own.look.flying_grains = 1;
  own.look.show_tool = true;
  Shown player(preset);
  for (size_t tool = 0; tool <= kToolCount; ++tool) {
    CAPTURE(tool);
    own.physics.tool = static_cast<DigTool>(tool % kToolCount);
    own.physics.wipe = tool == kToolCount;
    player.set_settings(preset.settings);
    scenes::swipe(player, {30, 60}, {40, 60}, 0.4);
    const Image at_rest = player.frame({}, kCanvas);
    player.run_to(player.tick() + 100);
    CHECK(largest_difference(player.frame({}, kCanvas), at_rest) == 0);
  }
}

TEST_CASE("a brush bares the lower stratum's colour, and the plain views show only sand") {
  Preset preset = dig_site();
  sand_of(preset.settings).physics.bite = 0.4;
  Shown player(preset);
  scenes::swipe(player, {10, 20}, {118, 20}, 3);
  const Image frame = player.frame();
  const auto redness = [&](int row) {
    return mean_of(frame, [&](int x, int y) {
      return only_if(std::abs(y - 2 * row) < 5 && std::abs(x - 128) < 60,
                     frame.at(x, y).r - frame.at(x, y).b);
    });
  };
  CHECK(redness(20) > 10);
  CHECK(redness(110) < -50);

  const Image thickness = player.frame({.view = View::kThickness}, kCanvas);
  CHECK(thickness.at(110, 110).g == Approx(0.6 * 255).margin(2));
  CHECK(thickness.at(kPebble.x, kPebble.y).g == Approx(0.2 * 255).margin(2));
}

TEST_CASE("a solid prize is turned, relit by its finish, hidden by stones, and casts a shadow") {
  Preset preset = dig_site(0);
  Prize& prize = preset.prizes[0];
  Image halves({16, 16}, Rgba{200, 40, 40, 255});
  for (int y = 0; y < 16; ++y) std::fill_n(&halves.at(8, y), 8, Rgba{40, 200, 40, 255});
  prize.image = std::make_shared<const Image>(halves);
  prize.relight = 0;
  prize.angle = 90;
  const Image plain = first_frame(preset);
  CHECK(at_texel(plain, {64, 54}).r == Approx(200).margin(6));
  CHECK(at_texel(plain, {64, 74}).g == Approx(200).margin(6));

  prize.relight = 1;
  std::vector<Image> seen{plain};
  for (const Finish finish : {Finish::kStone, Finish::kGem, Finish::kMetal}) {
    prize.finish = finish;
    const Image frame = first_frame(preset);
    for (const Image& other : seen) CHECK(largest_difference(frame, other) > 20);
    seen.push_back(frame);
  }
  prize.finish = Finish::kStone;
  prize.finishes = std::make_shared<const Grid<uint8_t>>(Size{2, 2}, uint8_t{255});
  CHECK(largest_difference(first_frame(preset), seen.back()) <= 1);

  Shown swapped(preset);
  swapped.show_prize(0, prize.image);
  CHECK(largest_difference(swapped.frame({}, kDigFrame), plain) == 0);

  sand_of(preset.settings).look.transparent_ground = true;
  preset.floor = dome_at(kCanvas, {64, 54}, 7, 1);
  const Image stony = first_frame(preset);
  const Rgba stone = at_texel(stony, {64, 54});
  CHECK(stone.a == 255);
  CHECK(stone.r < 1.5 * stone.g);
  CHECK(at_texel(stony, {5, 5}).a == 0);
  CHECK(std::ranges::all_of(stony.values(), [](Rgba p) { return std::max({p.r, p.g, p.b}) <= p.a; }));
}

TEST_CASE("a stone on a transparent ground casts its shadow away from the light") {
  Preset preset = dig_site(0);
  sand_of(preset.settings).look.transparent_ground = true;
  sand_of(preset.settings).look.light_direction = 270;
  preset.floor = dome_at(kCanvas, kPebble, 5, 1);
  const Image frame = first_frame(preset);
  CHECK(at_texel(frame, {kPebble.x + 8, kPebble.y}).a > 80);
  CHECK(at_texel(frame, {kPebble.x - 9, kPebble.y}).a < 10);
}

TEST_CASE("only what stands steeply out of the floor is a stone") {
  Preset preset = dig_site(0);
  preset.prizes[0].depth = GENERATE(0.0, 0.4, 3.0);
  for (int y = 0; y < kCanvas.height; ++y) {
    for (int x = 0; x < kCanvas.width; ++x) preset.floor.at(x, y) += static_cast<uint16_t>(x * 100);
  }
  const sand::Terrain terrain({preset.thickness, preset.upper_strata, &preset.floor, preset.prizes},
                              sand_of(preset.settings).physics);
  const Grid<uint16_t> kinds = sand::floor_kinds(terrain, preset.prizes);
  int strays = 0;
  for (int y = 0; y < kCanvas.height; ++y) {
    for (int x = 0; x < kCanvas.width; ++x)
      strays += kinds.at(x, y) >= sand::kFirstStone && std::hypot(x - kPebble.x, y - kPebble.y) > 7 ? 1 : 0;
  }
  CHECK(strays == 0);
  CHECK(kinds.at(kPebble.x, kPebble.y) >= sand::kFirstStone);
  CHECK(kinds.at(kPebble.x + 5, kPebble.y) == kinds.at(kPebble.x, kPebble.y));
}

TEST_CASE("a repainted floor is drawn as a new player draws it") {
  Preset preset = dig_site(0.05);
  Shown player(preset);
  player.frame({}, kDigFrame);
  preset.floor = dome_at(kCanvas, {100, 30}, 9, 0.6);
  preset.prizes[0].depth = 0.2;
  player.set_prizes(preset.prizes);
  player.set_pile(preset, Rect::of(kCanvas));
  CHECK(largest_difference(player.frame({}, kDigFrame), first_frame(preset)) == 0);
}

}  // namespace
}  // namespace sandsweep::look_tests
