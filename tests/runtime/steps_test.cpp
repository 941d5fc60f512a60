// The picture for an engine without GL.
#include <random>

#include "tests/runtime/pictures.hpp"
#include "tests/runtime/step_engine.hpp"

using namespace sandsweep;
using namespace sandsweep::c_api;

namespace {

constexpr sandsweep_config kInSteps{.draw_in_steps = 1};

Preset tank_with(water::Surface surface, water::Viewpoint viewpoint) {
  Preset preset = small_tank();
  water_of(preset.settings).look.surface = surface;
  water_of(preset.settings).look.camera.viewpoint = viewpoint;
  return preset;
}

std::span<const sandsweep_step> steps_of(const Handle& player, const sandsweep_draw_options& options) {
  sandsweep_steps steps{.size = sizeof steps};
  REQUIRE(sandsweep_draw_steps(player.get(), &options, &steps) == SANDSWEEP_OK);
  REQUIRE(steps.stride == sizeof(sandsweep_step));
  return {steps.steps, static_cast<size_t>(steps.count)};
}

}  // namespace

TEST_CASE("steps give the picture that GL gives, frame after frame") {
  using water::Surface;
  using water::Viewpoint;
  for (const Preset& preset :
       {buried_coin(), tank_with(Surface::kMesh, Viewpoint::kOrbit),
        tank_with(Surface::kMesh, Viewpoint::kTop), tank_with(Surface::kScreen, Viewpoint::kOrbit),
        tank_with(Surface::kSheet, Viewpoint::kTop), silted_tank()}) {
    const int32_t plain_view = is_water(preset.settings) ? SANDSWEEP_VIEW_SPEED : SANDSWEEP_VIEW_CONTOURS;
    const Handle direct = under_way(preset, with_gl());
    const Handle stepped = under_way(preset, kInSteps);
    StepEngine engine;
    int64_t tick = 20;
    for (const sandsweep_draw_options& wanted : {sandsweep_draw_options{},
                                                 {},
                                                 {.flip_y = 1},
                                                 {.hide = SANDSWEEP_HIDE_BACKDROP},
                                                 {.hide = SANDSWEEP_HIDE_BACKDROP},
                                                 {.view = plain_view},
                                                 {.soft_edge = 0.2F},
                                                 {}}) {
      CAPTURE(format_of(preset.settings).kind(), ++tick);
      advance_to(direct, tick);
      advance_to(stepped, tick);
      const sandsweep_draw_options options = whole_view(wanted);
      CHECK(mean_difference(engine.draw(stepped, options), picture_of(direct, &options)) < 0.2);
    }
    CHECK(hash_of(stepped) == hash_of(direct));
  }
}

TEST_CASE("steps give the payoff that GL gives, either way up") {
  Preset preset = buried_coin();
  sand_of(preset.settings).physics.model = GENERATE(1, 2);
  const Handle plain = under_way(preset, with_gl());
  preset.settings.payoff = {
      .flecks = 1, .cracks = 1, .leak = 1, .glint = 1, .burst = 1, .blow = 1, .rise = 1, .rays = 1};
  const Handle direct = under_way(preset, with_gl());
  const Handle stepped = under_way(preset, kInSteps);
  for (const Handle* player : {&plain, &direct, &stepped})
    REQUIRE(sandsweep_skip(player->get(), seconds_at(30)) == SANDSWEEP_OK);
  StepEngine engine;
  for (const int tick : {28, 45, 70, 99, 200}) {
    CAPTURE(tick);
    for (const Handle* player : {&plain, &direct, &stepped}) advance_to(*player, tick);
    const sandsweep_draw_options options = whole_view({.flip_y = tick % 2});
    const Image expected = picture_of(direct, &options);
    CHECK(mean_difference(engine.draw(stepped, options), expected) < 0.2);
    CHECK(mean_difference(picture_of(plain, &options), expected) > (tick > 30 ? 0.5 : 0));
  }
}

TEST_CASE("any shipped preset, drawn in any way, needs only the catalogue's programs") {
  std::mt19937 random(14);
  const auto pick = [&](int count) { return static_cast<int32_t>(random() % static_cast<unsigned>(count)); };
  for (const std::string name : {"relic", "soil", "snow", "pour", "dam-break", "pool", "honey", "riverbed",
                                 "panning", "rinse", "gold"}) {
    // The last stands for model 1.
    const Preset preset = name == "gold" ? scenes::released_preset(name) : scenes::library_preset(name);
    const Handle player = create(preset, kInSteps);
    advance_to(player, 2);
    for (int trial = 0; trial < 12; ++trial) {
      for (const char* key : {"look.surface", "camera.view"}) {
        const std::array<double, 3> choice{static_cast<double>(pick(key[0] == 'l' ? 3 : 2))};
        if (is_water(preset.settings))
          REQUIRE(sandsweep_set_setting(player.get(), key, choice.data()) == SANDSWEEP_OK);
      }
      const int32_t plain = is_water(preset.settings) ? SANDSWEEP_VIEW_DENSITY + pick(3) : 1 + pick(4);
      const sandsweep_draw_options options = whole_view({.view = pick(3) == 0 ? plain : 0,
                                                         .hide = static_cast<uint32_t>(pick(4)),
                                                         .quality = pick(4),
                                                         .render_scale = pick(2) == 0 ? 0.5F : 1,
                                                         .colours = pick(3),
                                                         .soft_edge = pick(2) == 0 ? 0.1F : 0,
                                                         .backdrop = {static_cast<uint32_t>(pick(2))}});
      for (const sandsweep_step& step : steps_of(player, options)) {
        CAPTURE(name, trial);
        if (step.kind == SANDSWEEP_STEP_DRAW) REQUIRE(catalogue().contains(step.program));
      }
    }
  }
}

TEST_CASE("steps upload only what changed, and there are none at rest") {
  const Handle player = create(scenes::library_preset("relic"), kInSteps);
  const sandsweep_draw_options options = whole_view();
  const auto uploaded = [&] {
    size_t bytes = 0;
    for (const sandsweep_step& step : steps_of(player, options))
      bytes += step.kind == SANDSWEEP_STEP_UPLOAD ? step.bytes.size : 0;
    return bytes;
  };
  const size_t at_first = uploaded();
  CHECK(sandsweep_needs_draw(player.get(), &options) == 0);
  CHECK(steps_of(player, options).empty());
  queue(player, scenes::stroke(kCanvas, {60, 64}, {70, 64}, 2));
  advance_to(player, 3);
  CHECK(sandsweep_needs_draw(player.get(), &options) == 1);
  const size_t later = uploaded();
  CHECK(later > 0);
  CHECK(later < at_first / 8);
}

TEST_CASE("steps follow a resize, a reload, the game's textures and an engine that lost its own") {
  const Preset preset = big_prize(GENERATE(buried_coin(), small_tank(), silted_tank()));
  const Handle direct = under_way(preset, with_gl());
  const Handle stepped = under_way(preset, kInSteps);
  std::optional<StepEngine> engine(std::in_place);
  sandsweep_draw_options options = whole_view();
  engine->draw(stepped, options);
  const size_t textures = engine->texture_count();
  engine->draw(stepped, {.size = sizeof options, .viewport = {0, 0, 50, 70}});
  const std::string bytes = write_preset(preset);
  REQUIRE(sandsweep_reload(stepped.get(), bytes.data(), bytes.size(), nullptr) == SANDSWEEP_OK);
  CHECK(mean_difference(engine->draw(stepped, options), picture_of(direct, &options)) < 0.2);
  CHECK(engine->texture_count() == textures);

  engine.emplace();
  REQUIRE(sandsweep_recover_gl(stepped.get()) == SANDSWEEP_OK);
  const gl::Texture own(scenes::shared_gl(), card().size(), gl::kRgba8, card().values().data());
  options.prizes[0].name = own.name();
  engine->game_textures[own.name()] = own.name();
  CHECK(mean_difference(engine->draw(stepped, options), picture_of(direct, &options)) < 0.2);
}

TEST_CASE("steps and GL are not mixed, and a refusal says why") {
  const Handle stepped = create(buried_coin(), kInSteps);
  const Handle plain = create(buried_coin());
  const auto refusal = [](const Handle& player, sandsweep_result result) {
    CHECK(result == SANDSWEEP_BAD_ARGUMENT);
    return std::string(sandsweep_last_error(player.get()));
  };
  sandsweep_steps steps{.size = sizeof steps};
  CHECK_THAT(refusal(stepped, sandsweep_draw(stepped.get(), nullptr)), says("sandsweep_draw_steps"));
  CHECK_THAT(refusal(stepped, sandsweep_draw_steps(stepped.get(), nullptr, &steps)), says("viewport"));
  CHECK_THAT(refusal(plain, sandsweep_draw_steps(plain.get(), nullptr, &steps)), says("draw_in_steps"));
  const sandsweep_draw_options huge{.size = sizeof huge, .viewport = {0, 0, 5000, 10}};
  CHECK_THAT(refusal(stepped, sandsweep_draw_steps(stepped.get(), &huge, &steps)), says("4096"));
}
