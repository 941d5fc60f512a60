#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "app/authoring/library/library.hpp"
#include "app/authoring/saving/project.hpp"
#include "render/gl/texture.hpp"
#include "tests/render/shown.hpp"

using namespace sandsweep;
using namespace sandsweep::look_tests;

namespace {

std::shared_ptr<const Image> stripes(Rgba left, Rgba right) {
  Image image({16, 8}, left);
  for (int y = 0; y < image.height(); ++y) std::fill_n(&image.at(8, y), 8, right);
  return std::make_shared<const Image>(image);
}

Preset textured(Preset preset) {
  sand_of(preset.settings).look.colour_texture = stripes({200, 40, 40, 255}, {40, 40, 200, 255});
  sand_of(preset.settings).look.normal_texture = stripes({70, 128, 240, 255}, {186, 128, 240, 255});
  return preset;
}

}  // namespace

TEST_CASE("sand pushed onto empty texels has no dark rim over black or over white") {
  Preset preset = heap();
  sand_of(preset.settings).physics.loss = 1;
  sand_of(preset.settings).look.grain_size = 4;
  Shown player(preset);
  const Image before = player.frame(kSandAlone);
  const double body =
      mean_of(before, [&](int x, int y) { return only_if(before.at(x, y).a == 255, before.at(x, y).g); });
  player.brush();
  player.run_to_rest();
  const Image after = player.frame(kSandAlone);
  const Grid<uint16_t> thickness = player.thickness();
  const auto on_rim = [&](int x, int y) {
    const int level = thickness.at(x / 2, y / 2);
    return preset.thickness.at(x / 2, y / 2) == 0 && level > 0 && level < sand::kUnitThickness / 8;
  };

  const double over_black = mean_of(
      after, [&](int x, int y) { return only_if(on_rim(x, y) && after.at(x, y).a > 240, after.at(x, y).g); });
  const double half_covered_over_white = mean_of(after, [&](int x, int y) {
    const Rgba pixel = after.at(x, y);
    return only_if(on_rim(x, y) && pixel.a > 64 && pixel.a < 192, pixel.g + 255 - pixel.a);
  });
  CHECK(over_black > 0.88 * body);
  CHECK(half_covered_over_white > body);
  CHECK(std::ranges::all_of(after.values(), [](Rgba p) { return std::max({p.r, p.g, p.b}) <= p.a; }));
  CHECK(after.at(2, 2) == Rgba{});
}

TEST_CASE("every view is the same on both backends and after scrubbing back") {
  Shown cpu(heap());
  Shown gpu(heap(), Backend::kGpu);
  for (Shown* player : {&cpu, &gpu}) {
    player->brush();
    player->run_to(15);
  }
  const Player::Checkpoint in_flight = cpu.checkpoint();
  std::vector<Image> seen;
  for (size_t view = 0; kind_of(Settings()).has(static_cast<View>(view)); ++view) {
    CAPTURE(kViewNames[view]);
    const DrawOptions options{.view = static_cast<View>(view)};
    const Image picture = cpu.frame(options);
    CHECK(largest_difference(gpu.frame(options), picture) == 0);
    CHECK(std::ranges::count(seen, picture) == 0);
    seen.push_back(picture);
  }
  cpu.run_to_rest();
  CHECK(largest_difference(cpu.frame(), seen[0]) > 0);
  cpu.restore(in_flight);
  CHECK(largest_difference(cpu.frame(), seen[0]) == 0);
  CHECK(scenes::shared_gl().GetError() == GL_NO_ERROR);
}

TEST_CASE("drawing only the changes gives the picture that a new player draws") {
  const gl::Api& api = scenes::shared_gl();
  const Size canvas{320, 200};
  const Size pixels{301, 203};
  Preset preset{.prizes = {scenes::coin(0.4)}, .thickness = scenes::bed(canvas, 1)};
  sand_of(preset.settings).physics.bite = 2;
  sand_of(preset.settings).look.light_elevation = 10;
  DrawOptions options =
      GENERATE(DrawOptions{}, DrawOptions{.left = -0.1F, .top = 0.83F, .right = 0.77F, .bottom = 0.1F},
               DrawOptions{.view = View::kContours});
  options.only_changes = true;
  Shown player(preset, GENERATE(Backend::kCpu, Backend::kGpu));
  const gl::Target kept(api, pixels, gl::kRgba8);
  const auto redraw = [&] {
    kept.framebuffer.bind();
    player.draw(options);
    return gl::read_pixels(api, pixels);
  };
  const auto check = [&] {
    const Image partial = redraw();
    Shown fresh(preset);
    fresh.restore(player.checkpoint());
    CHECK(largest_difference(partial, fresh.frame(options, pixels)) == 0);
  };
  const auto wipe = [&] {
    kept.framebuffer.bind();
    api.ClearBufferfv(GL_COLOR, 0, std::array<GLfloat, 4>{}.data());
  };

  wipe();
  player.queue(scenes::stroke(canvas, {100, 70}, {170, 100}, 6));
  for (int tick = 0; tick < 9; ++tick) {
    player.run_to(tick);
    redraw();
  }
  check();
  player.run_to_rest();
  check();
  sand_of(preset.settings).look.light_direction = 100;
  player.set_settings(preset.settings);
  redraw();
  scenes::swipe(player, {200, 60}, {190, 120}, 6);
  check();
  preset.prizes[0].x = 0.3;
  player.set_prizes(preset.prizes);
  check();

  wipe();
  CHECK(redraw() == Image(pixels));
}

TEST_CASE("the kept picture stays right when a host changes how it draws") {
  const DrawOptions options = GENERATE(DrawOptions{}, kSandAlone);
  DrawOptions changes = options;
  changes.only_changes = true;
  Shown player(heap());
  player.brush();
  for (int tick = 1; tick < 40; ++tick) {
    player.run_to(tick);
    const Size pixels = tick < 20 ? kFrame : Size{90, 70};
    const Image picture = player.frame(tick % 3 == 1 ? changes : options, pixels);
    if (tick % 9 != 2) continue;
    Shown fresh(heap());
    fresh.restore(player.checkpoint());
    CHECK(largest_difference(picture, fresh.frame(options, pixels)) == 0);
  }
}

TEST_CASE("the picture does not depend on where the viewport is") {
  Shown player(textured(heap()));
  const gl::Api& api = scenes::shared_gl();
  const Image whole = player.frame();
  const gl::Target window(api, {kFrame.width + 37, kFrame.height + 11}, gl::kRgba8);
  window.framebuffer.bind();
  api.Viewport(37, 11, kFrame.width, kFrame.height);
  player.draw({.only_changes = GENERATE(false, true)});
  const Image shifted = gl::read_pixels(api, window.texture.size());
  CHECK(mean_of(whole, [&](int x, int y) {
          return only_if(true, whole.at(x, y) == shifted.at(x + 37, y) ? 1 : 0);
        }) == 1);
}

TEST_CASE("sand at rest is still") {
  Shown player(heap());
  player.brush();
  player.run_to_rest();
  const Image rested = player.frame();
  player.run_to(player.tick() + 37);
  CHECK(largest_difference(player.frame(), rested) == 0);
}

TEST_CASE("grain travels with moving sand") {
  const int heading = GENERATE(1, -1);
  Shown player(
      {.settings = {sand::Parameters{.physics = {.theta = 0, .loss = 1, .brush_radius = 0.25, .bristles = 0},
                                     .look = {.grain_size = 3}}},
       .thickness = scenes::bed(kCanvas, 0.6)});
  player.queue(scenes::stroke(kCanvas, {64 - 40 * heading, 64}, {64 + 40 * heading, 64}, 2));
  player.run_to(20);
  const Image first = player.frame();
  const Image velocity = player.frame({.view = View::kVelocity});
  player.run_to(21);
  const Image second = player.frame();

  // How well the fine detail of the moving sand matches the next picture, `shift` pixels along.
  const auto match = [&](int shift) {
    const auto detail = [](const Image& image, int x, int y) {
      return image.at(x, y).g - image.at(x, y + 2).g;
    };
    return mean_of(first, [&](int x, int y) -> std::optional<double> {
      if (std::min({x, y, 255 - x, 255 - y}) < 12 || velocity.at(x, y).r == velocity.at(x, y).b) return {};
      return detail(first, x, y) * detail(second, x + shift, y);
    });
  };
  double ahead = 0;
  double behind = 0;
  for (int shift = 2; shift <= 8; ++shift) {
    ahead = std::max(ahead, match(shift * heading));
    behind = std::max(behind, match(-shift * heading));
  }
  CHECK(ahead > 2 * behind);
}

TEST_CASE("thin sand is single grains and not a fade") {
  Shown player(
      {.settings = {sand::Parameters{.look = {.grain_size = 6}}}, .thickness = scenes::bed(kCanvas, 0.02)});
  const Image picture = player.frame({.right = 0.25F, .bottom = 0.25F, .backdrop = false});
  const auto share = [&](int least, int most) {
    return mean_of(picture, [&](int x, int y) {
      return only_if(true, picture.at(x, y).a >= least && picture.at(x, y).a <= most ? 1 : 0);
    });
  };
  CHECK(share(250, 255) > 0.05);
  CHECK(share(0, 10) > 0.6);
}

TEST_CASE("grain keeps its size on screen when the simulation is coarser") {
  const auto picture = [](int side) {
    return Shown({.thickness = scenes::bed({side, side}, 0.5)}).frame({}, {512, 512});
  };
  CHECK(largest_difference(picture(64), picture(512)) <= 2);
}

TEST_CASE("every look setting changes the picture and none changes the simulation") {
  const Preset preset = textured(heap());
  Shown player(preset);
  const DrawOptions options{.quality = GENERATE(Quality::kMedium, Quality::kHigh)};
  const auto replay = [&](const Settings& settings) {
    player.set_settings(settings);
    player.restart();
    player.brush();
    player.run_to(15);
    return std::pair(player.frame(options), player.hash());
  };
  Settings base = preset.settings;
  sand_of(base).look.colour_texture_strength = 0.6;
  const auto usual = replay(base);
  const auto check = [&](const SettingInfo& setting, const Settings& settings) {
    CAPTURE(setting.key);
    const auto changed = replay(settings);
    CHECK(largest_difference(changed.first, usual.first) > 4);
    CHECK(changed.second == usual.second);
  };

  for (const Setting<Settings>& setting : table_for({})) {
    if (setting.object() != "look" || !setting.applies_to(base)) continue;
    Settings settings = base;
    const SettingValue value = setting.in(settings);
    if (auto* const* real = std::get_if<double*>(&value))
      **real = std::lerp(setting.least, setting.most, 0.15 + 0.7 * (**real < setting.most / 2));
    if (auto* const* colour = std::get_if<Colour*>(&value)) **colour = {20, 200, 90};
    check(setting, settings);
  }
  for (const TextureSetting& texture : sand::texture_table()) {
    // The rest are model 2's, which has a test of its own.
    if (texture.since > 1) continue;
    Settings settings = base;
    texture.in(settings) = nullptr;
    check(texture, settings);
  }
}

TEST_CASE("textures repeat across the canvas and light from the right side") {
  Preset preset = textured({.thickness = scenes::bed(kCanvas, 1)});
  Shown player(preset);
  // One repeat is 64 pixels wide.
  const auto half = [](const Image& picture, int which, uint8_t Rgba::*channel) {
    return mean_of(picture,
                   [&](int x, int y) { return only_if(x / 32 % 2 == which, picture.at(x, y).*channel); });
  };
  const Image coloured = player.frame();
  CHECK(half(coloured, 0, &Rgba::r) > 2 * half(coloured, 1, &Rgba::r));
  CHECK(half(coloured, 1, &Rgba::b) > 2 * half(coloured, 0, &Rgba::b));

  // The light is at the top left, so what faces left or up is brighter.
  sand_of(preset.settings).look.colour_texture = nullptr;
  for (const auto& normals :
       {sand_of(preset.settings).look.normal_texture, stripes({128, 186, 240, 255}, {128, 70, 240, 255})}) {
    sand_of(preset.settings).look.normal_texture = normals;
    player.set_settings(preset.settings);
    const Image bumped = player.frame();
    CHECK(half(bumped, 0, &Rgba::g) > 1.2 * half(bumped, 1, &Rgba::g));
  }
}

TEST_CASE("textures survive a preset and a project") {
  Preset preset = heap();
  uint8_t level = 0;
  for (const TextureSetting& texture : sand::texture_table())
    texture.in(preset.settings) = stripes({++level, 40, 40, 255}, {40, 40, 200, 255});
  Warnings warnings;
  const std::string bytes = write_preset(preset);
  const Project project =
      read_project(JsonNode::parse(write_project({.document = Document::from(preset)})), warnings);
  for (const Settings& read : {read_preset(bytes, warnings).settings, project.document.settings}) {
    for (const TextureSetting& texture : sand::texture_table()) {
      REQUIRE(texture.of(read));
      CHECK(*texture.of(read) == *texture.of(preset.settings));
    }
  }
  CHECK(warnings.empty());

  nlohmann::json broken = nlohmann::json::parse(bytes);
  broken["look"]["normal_texture"] = "absent";
  CHECK_THROWS_WITH(read_preset(broken.dump(), warnings), says("images.absent"));
}

TEST_CASE("false colour gets lighter with thickness and contours mark every tenth") {
  ThicknessMap slope({256, 8});
  for (int y = 0; y < slope.height(); ++y) {
    for (int x = 0; x < slope.width(); ++x) slope.at(x, y) = static_cast<uint16_t>(x * 245);
  }
  Shown player({.thickness = slope});
  const Image colours = player.frame({.view = View::kFalseColour}, slope.size());
  const Image contours = player.frame({.view = View::kContours}, slope.size());
  const auto luma = [](const Image& image, int x) {
    return 2 * image.at(x, 4).r + 7 * image.at(x, 4).g + image.at(x, 4).b;
  };
  int lines = 0;
  for (int x = 4; x < slope.width(); ++x) {
    CHECK(luma(colours, x) > luma(colours, x - 4));
    const auto on_line = [&](int at) { return luma(contours, at) > luma(contours, at - 3) + 150; };
    if (on_line(x) && !on_line(x - 1)) ++lines;
  }
  CHECK(lines == 9);
}

TEST_CASE("every library preset loads cleanly and can be dug out") {
  REQUIRE(library().size() >= 6);
  CHECK(library()[0].name == std::string("relic"));
  bool any_tall = false;
  for (const LibraryEntry& entry : library()) {
    CAPTURE(entry.name);
    Warnings warnings;
    const Preset preset = read_preset(entry.preset, warnings);
    if (is_water(preset.settings)) continue;
    CHECK(warnings.empty());
    CHECK(entry.preset.size() < 800'000);
    any_tall = any_tall || preset.thickness.height() > 1.7 * preset.thickness.width();
    for (const double speed : {8, 20}) {
      Player player(preset);
      CHECK(player.reveal().progress() == 0);
      const int swipes = scenes::dig_out(player, preset, speed, 17);
      CAPTURE(speed);
      CHECK(swipes >= 4);
      CHECK(swipes <= 16);
    }
  }
  CHECK(any_tall);
}
