// Shallow water from the top, and the silt in it.
#include <glm/vec3.hpp>

#include "tests/render/shown.hpp"
#include "tests/scenes/silt.hpp"

using namespace sandsweep;
using namespace sandsweep::look_tests;
using water::Surface;
using water::Viewpoint;

namespace {

water::Look& look_of(Preset& preset) { return water_of(preset.settings).look; }

Preset clear_pool() {
  Preset preset{.settings = {.medium = scenes::silted_pool().settings.medium}};
  water_of(preset.settings).physics.silted = false;
  look_of(preset).surface = Surface::kSheet;
  return preset;
}

Image frame_at(const Preset& preset, int64_t tick, const Gesture& gesture = {},
               const DrawOptions& options = {}) {
  Shown player(preset);
  player.queue(gesture);
  player.run_to(tick);
  return player.frame(options);
}

glm::dvec3 mean_colour(const Image& image, const Rect& part) {
  glm::dvec3 sum{};
  for (int y = part.top; y < part.bottom; ++y) {
    for (int x = part.left; x < part.right; ++x)
      sum += glm::dvec3(image.at(x, y).r, image.at(x, y).g, image.at(x, y).b);
  }
  return sum / static_cast<double>(part.size().area());
}

// The share of the pixels that differ plainly.
double share_unlike(const Image& a, const Image& b) {
  return mean_of(a, [&](int x, int y) { return std::abs(a.at(x, y).g - b.at(x, y).g) > 12 ? 1 : 0; });
}

}  // namespace

TEST_CASE("a muddy liquid has its own colour from above") {
  Preset preset = clear_pool();
  look_of(preset).surface = GENERATE(Surface::kMesh, Surface::kScreen, Surface::kSheet);
  look_of(preset).colour = {120, 78, 40};
  look_of(preset).cloudiness = 0.8;
  look_of(preset).clarity = 0.006;
  const glm::dvec3 seen = mean_colour(frame_at(preset, 20, scenes::circling(1)), {40, 40, 216, 216});
  CHECK(std::abs(seen.r - 120) < 20);
  CHECK(std::abs(seen.g - 78) < 20);
  CHECK(seen.r > 2 * seen.b);
}

TEST_CASE("a tank's floor can be a picture and its nozzles can be hidden") {
  Preset preset = GENERATE(true, false) ? clear_pool() : scenes::silted_pool();
  preset.prizes.clear();
  if (has_pile(preset.settings)) preset.thickness = scenes::disc(kCanvas, {64, 5}, 4, 0.2);
  water::Look& look = look_of(preset);
  if (!has_pile(preset.settings)) look.surface = GENERATE(Surface::kMesh, Surface::kSheet);
  look.colour = {250, 250, 250};
  Image halves({8, 8}, {200, 20, 20, 255});
  for (int y = 4; y < 8; ++y) std::fill_n(&halves.at(0, y), 8, Rgba{20, 20, 200, 255});
  look.ground_picture = std::make_shared<const Image>(halves);
  const Image bare = frame_at(preset, 1);
  const glm::dvec3 top = mean_colour(bare, {60, 40, 200, 90});
  const glm::dvec3 bottom = mean_colour(bare, {60, 170, 200, 220});
  CHECK(top.r > 1.5 * top.b);
  CHECK(bottom.b > 1.5 * bottom.r);

  water_of(preset.settings).physics.emitters = {
      {.at = {0.12, 0.07, 0.12}, .pitch = 0, .radius = 0.02, .start = 2}};
  CHECK(share_unlike(frame_at(preset, 1), bare) > 0.01);
  look.show_nozzles = false;
  CHECK(share_unlike(frame_at(preset, 1), bare) < 0.001);
}

TEST_CASE("lifted silt clouds the water in its own colour until it settles") {
  Preset preset = scenes::silted_pool();
  preset.prizes.clear();
  preset.thickness = scenes::disc(kCanvas, {40, 64}, 22, 0.9);
  look_of(preset).floor_colour = {20, 20, 60};
  look_of(preset).colour = {250, 250, 250};
  look_of(preset).silt_colour = {220, 120, 30};
  water_of(preset.settings).physics.silt = {.bite = 12, .loss = 0};
  const Gesture stroke = scenes::stroke(kCanvas, {20, 64}, {100, 64}, 4);
  const auto redness = [&](int64_t tick) {
    const glm::dvec3 seen = mean_colour(frame_at(preset, tick, stroke), {150, 100, 220, 156});
    return seen.r - seen.b;
  };
  CHECK(redness(0) < 0);
  CHECK(redness(30) > redness(0) + 15);
  CHECK(std::abs(redness(900) - redness(0)) < 8);
}

TEST_CASE("a finger leaves rings that fade and a jet leaves foam and a wet floor") {
  Preset pool = clear_pool();
  water_of(pool.settings).physics.brush_push = 0;
  const Gesture tap{make_touch(0, 0, Phase::kDown, 0.5, 0.5), make_touch(0.03, 0, Phase::kUp, 0.5, 0.5)};
  CHECK(share_unlike(frame_at(pool, 20, tap), frame_at(pool, 20)) > 0.005);
  CHECK(share_unlike(frame_at(pool, 600, tap), frame_at(pool, 600)) < 0.001);

  Preset yard = scenes::library_preset("rinse");
  look_of(yard).show_nozzles = false;
  const Gesture hose{make_touch(0, 0, Phase::kDown, 0.5, 0.9), make_touch(0.7, 0, Phase::kUp, 0.5, 0.9)};
  const auto brightness = [&](int64_t tick) {
    return mean_colour(frame_at(yard, tick, hose), {100, 226, 156, 250}).g;
  };
  CHECK(brightness(900) < brightness(0) - 5);
  const double foaming = brightness(30);
  look_of(yard).foam = 0;
  CHECK(brightness(30) < foaming - 5);
}

TEST_CASE("a picture of silt depends only on its moment") {
  for (uint32_t seed = 0; seed < 4; ++seed) {
    CAPTURE(seed);
    Preset preset = scenes::random_silt(seed);
    look_of(preset).camera.viewpoint = seed == 3 ? Viewpoint::kOrbit : Viewpoint::kTop;
    Shown watched(preset);
    watched.queue(scenes::circling(0.5));
    std::optional<Player::Checkpoint> earlier;
    for (int64_t tick = 0; tick <= 42; tick += 3) {
      watched.run_to(tick);
      watched.frame({.quality = tick == 12 ? Quality::kLow : Quality::kMedium});
      if (tick == 21) earlier = watched.checkpoint();
    }
    const Image seen = watched.frame();
    CHECK(largest_difference(seen, frame_at(preset, 42, scenes::circling(0.5))) == 0);
    Shown loaded(preset);
    loaded.load(watched.save());
    // A saved dig rounds what is only drawn.
    CHECK(share_unlike(seen, loaded.frame()) < 0.002);
    watched.restore(earlier.value());
    CHECK(largest_difference(watched.frame(), frame_at(preset, 21, scenes::circling(0.5))) == 0);
  }
}

TEST_CASE("silt shows its payoff and needs no draw once all is still") {
  Preset preset = scenes::silted_pool();
  const Gesture skip{make_skip(0.1)};
  const Image plain = frame_at(preset, 100, skip);
  preset.settings.payoff.rays = preset.settings.payoff.rise = 1;
  CHECK(share_unlike(frame_at(preset, 100, skip), plain) > 0.1);

  preset.settings.payoff = {};
  Shown player(preset);
  player.queue(scenes::circling(0.5));
  player.run_to(900);
  const DrawTarget target{.viewport = Rect::of({32, 32})};
  player.draw({}, target);
  player.run_to(960);
  CHECK_FALSE(player.needs_draw({}, target));
}
