#include "sim/water/cost.hpp"
#include "app/authoring/library/library.hpp"
#include "app/authoring/water/fixtures.hpp"
#include "app/tuning/cost/advice.hpp"
#include "app/tuning/medium_tuning.hpp"
#include "embedded/shaders.hpp"
#include "presets/format/sand/format.hpp"
#include "presets/format/water/format.hpp"
#include "render/gl/api.hpp"
#include "tests/scenes/scenes.hpp"
#include "tests/support/catch.hpp"

using namespace sandsweep;
using namespace sandsweep::tuning;

namespace {

Preset full_tank(double spacing) {
  Preset preset{.settings = {water::Parameters()}};
  water::Physics& physics = water_of(preset.settings).physics;
  physics.spacing = spacing;
  physics.max_particles = water::kMaxParticles;
  physics.volumes = {{.at = {0.08, 0.1, 0.15}, .size = {0.16, 0.2, 0.3}}};
  return preset;
}

}  // namespace

TEST_CASE("every shader has been counted as it is now, or else run ./dev bench phone shaders") {
  const std::vector<std::pair<std::string, std::string_view>> shaders{
#include "embedded/runtime_shaders.inc"
  };
  for (const auto& [path, text] : shaders) {
    CAPTURE(path);
    CHECK(ShaderCounts::shipped().has_source(text));
  }

  const GlMeter meter({90, 195});
  const gl::Api api(NullGl::get_function, nullptr);
  for (const LibraryEntry& entry : library()) {
    Warnings warnings;
    Player player(read_preset(entry.preset, warnings), Backend::kCpu, &api);
    player.run_to(2);
    for (const Quality quality : {Quality::kLow, Quality::kMedium, Quality::kHigh})
      player.draw({.quality = quality});
  }
  REQUIRE(!meter.programs().empty());
  for (const ProgramText& program : meter.programs()) {
    const ProgramCycles found = ShaderCounts::shipped().find(program);
    CAPTURE(found.name, program.fragment.substr(0, 200));
    CHECK(found.exact);
  }
}

TEST_CASE("every kind of work has its cycles") {
  Preset wiped{.thickness = scenes::bed({64, 64}, 0.5)};
  const Preset moved = wiped;
  sand_of(wiped.settings).physics.wipe = true;
  Preset screen = full_tank(0.05);
  water_of(screen.settings).look.surface = water::Surface::kScreen;
  for (const Preset& preset : {moved, wiped, full_tank(0.05), screen}) {
    for (const Backend backend : {Backend::kCpu, Backend::kGpu}) {
      const Budget budget = budget_of(preset, {}, {.screen = {90, 195}, .backend = backend});
      CAPTURE(budget.played.front().effort.drawing.kind);
      CHECK(budget.cpu_frame.simulation_ms > 0);
      CHECK(budget.cpu_frame.drawing_ms > 0);
      CHECK(budget.cpu_frame.driver_ms > 0);
    }
  }
}

TEST_CASE("the reference take brushes at 12 texels a tick") {
  const Preset preset{.thickness = scenes::bed({512, 1109}, 1)};
  const Gesture take = tuning_of(preset.settings).cost().reference_take(preset);
  double texels = 0;
  for (size_t i = 1; i < take.size(); ++i)
    texels +=
        std::hypot(512.0 * (take[i].at.x - take[i - 1].at.x), 1109.0 * (take[i].at.y - take[i - 1].at.y)) /
        kCanvasSpan;
  CHECK(texels / static_cast<double>(tick_at(take.back().micros)) == Approx(12).epsilon(0.03));
}

TEST_CASE("sand's cost follows the take and the brush and the screen") {
  Preset preset{.thickness = scenes::bed({256, 128}, 0.5)};
  const auto budget = [&](const PhoneSetup& phone = {}, int64_t first_tick = 0) {
    return budget_of(preset, scenes::stroke({256, 128}, {20, 50}, {240, 60}, 4, first_tick), phone);
  };
  const Budget usual = budget();
  CHECK(usual.picture == Size{1080, 540});
  CHECK(usual.uncounted_programs == 0);
  CHECK(usual.memory.gpu > usual.picture.area());
  CHECK(budget({.screen = {2340, 1080}}).cost.gpu_ms > 1.5 * usual.cost.gpu_ms);
  CHECK(budget({.backend = Backend::kGpu}).cost.gpu_ms > budget({.backend = Backend::kCpu}).cost.gpu_ms);

  const Budget an_hour_later = budget({}, 3600 * kTicksPerSecond);
  CHECK(an_hour_later.cost.cpu_ms == Approx(usual.cost.cpu_ms).epsilon(0.1));
  CHECK(an_hour_later.frames.size() < usual.frames.size() + kTicksPerSecond);

  sand_of(preset.settings).physics.brush_radius = 0.3;
  CHECK(budget().cost.cpu_ms > usual.cost.cpu_ms);
  CHECK(budget().cost.gpu_ms > usual.cost.gpu_ms);
}

TEST_CASE("water's cost grows as its particles shrink and is known even where it cannot be played") {
  const Budget coarse = budget_of(full_tank(0.04), {});
  const Budget fine = budget_of(full_tank(0.02), {});
  CHECK_FALSE(fine.cut_short);
  CHECK(fine.cpu_frame.simulation_ms > 4 * coarse.cpu_frame.simulation_ms);
  CHECK(fine.memory.cpu > coarse.memory.cpu);

  const Budget hopeless = budget_of(full_tank(0.005), {});
  CHECK(hopeless.cut_short);
  CHECK(hopeless.frames.size() == 1);
  CHECK(hopeless.cost.cpu_ms > 64 * fine.cpu_frame.simulation_ms);
  CHECK(hopeless.cost.gpu_ms > 0);
}

TEST_CASE("each obstacle adds to water's shading") {
  Preset preset = full_tank(0.04);
  double last_ms = 0;
  for (const size_t count : {0, 1, 4, 8}) {
    water_of(preset.settings).physics.obstacles.assign(count, {.at = {0.3, 0.02, 0.1}, .radius = 0.01});
    CAPTURE(count);
    const double ms = budget_of(preset, {}).gpu_frame.shader_ms.at("water/shade.frag");
    CHECK(ms > last_ms);
    last_ms = ms;
  }
}

TEST_CASE("a new tank and every shipped preset but the dam break fit the phone") {
  CHECK(budget_warnings(new_water_document().to_preset()).empty());
  for (const LibraryEntry& entry : library()) {
    Warnings warnings;
    const Budget budget = budget_of(read_preset(entry.preset, warnings), {});
    CAPTURE(entry.name, in_english(excess_of(budget)));
    CHECK(budget.fits() == (std::string_view(entry.name) != "dam-break"));
  }
}

TEST_CASE("a payoff costs nothing before its moment, and the fullest fits the phone") {
  Preset preset = scenes::library_preset("relic");
  const Budget plain = budget_of(preset, {});
  preset.settings.payoff = {.burst = 1, .rays = 1};
  const Budget waiting = budget_of(preset, {});
  CHECK(waiting.frames.at(20).gpu_ms() == plain.frames.at(20).gpu_ms());
  CHECK(waiting.frames.at(20).cpu_ms() == plain.frames.at(20).cpu_ms());
  preset.settings.payoff = {
      .flecks = 1, .cracks = 1, .leak = 1, .glint = 1, .burst = 1, .blow = 1, .rise = 1, .rays = 1};
  const Budget fullest = budget_of(preset, {});
  CAPTURE(in_english(excess_of(fullest)));
  CHECK(fullest.cost.gpu_ms > plain.cost.gpu_ms);
  CHECK(fullest.fits());
  CHECK(fullest.uncounted_programs == 0);
}

TEST_CASE("water is priced when it is fullest even if that is after its duration") {
  Preset preset = scenes::library_preset("pour");
  const double usual_ms = budget_of(preset, {}).cost.cpu_ms;
  water::Physics& physics = water_of(preset.settings).physics;
  physics.duration = 1;
  physics.emitters[0].start += 2;
  physics.emitters[0].stop += 2;
  CHECK(budget_of(preset, {}).cost.cpu_ms == Approx(usual_ms).epsilon(0.1));
}

TEST_CASE("where one saving is not enough the advice goes further") {
  const Preset preset{.thickness = scenes::bed({256, 256}, 0.5)};
  const auto best_on = [&](const PhoneSetup& phone) {
    return advise(preset, {}, phone, budget_of(preset, {}, phone)).at(0);
  };
  CHECK(best_on({.backend = Backend::kGpu}).change.id == "saving.solver");
  const Advice both = best_on({.quality = Quality::kHigh, .backend = Backend::kGpu});
  CHECK_THAT(in_english(both.change), says("CPU solver") && says(" and "));
  CHECK(both.fits);
}

TEST_CASE("water that steps as the first release did is told of fast stepping") {
  const Preset preset = full_tank(0.018);
  const std::vector<Advice> advice = advise(preset, {}, {}, budget_of(preset, {}));
  CHECK(std::ranges::any_of(advice, [](const Advice& each) { return each.change.id == "saving.stepping"; }));
}

TEST_CASE("the advice names what is at fault and its figures are what the change gives") {
  Preset preset{.prizes = {scenes::coin(0.3)}, .thickness = scenes::bed({160, 160}, 0.5)};
  CHECK(budget_warnings(preset).empty());

  const auto with_picture = [&](int side) {
    preset.prizes[0].image =
        std::make_shared<const Image>(Size{side, side}, Pixel<uint8_t>{200, 180, 40, 255});
    preset.prizes.resize(2, preset.prizes[0]);
    preset.prizes[1].image =
        std::make_shared<const Image>(Size{side, side}, Pixel<uint8_t>{40, 180, 200, 255});
    return budget_of(preset, {});
  };
  const Budget large = with_picture(2048);
  const std::vector<Advice> advice = advise(preset, {}, {}, large);
  REQUIRE(!advice.empty());
  CHECK_THAT(in_english(advice.front().change), says("pictures of at most 1024"));
  CHECK_THAT(in_english(excess_of(large)), says("memory") && !says("CPU"));
  CHECK(advice.front().cost.memory_bytes == with_picture(1024).cost.memory_bytes);
}
