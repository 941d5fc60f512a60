#include "render/sand/gpu_solver.hpp"
#include "render/gl/api.hpp"
#include "render/gl/host_state.hpp"
#include "tests/scenes/random_scene.hpp"
#include "tests/scenes/scenes.hpp"
#include "tests/sim/sand/lockstep.hpp"
#include "tests/support/catch.hpp"

using namespace sandsweep;

namespace {

void check_agreement(const scenes::Scene& scene) {
  const scenes::Result cpu = scenes::result_of(scene, Backend::kCpu);
  const scenes::Result gpu = scenes::result_of(scene, Backend::kGpu);
  CHECK(gpu.hash_in_flight == cpu.hash_in_flight);
  CHECK(gpu.hash == cpu.hash);
  CHECK(gpu == cpu);
  CHECK(scenes::shared_gl().GetError() == GL_NO_ERROR);
}

std::string difference_on_gpu(const scenes::Scene& scene) {
  const gl::Api& api = scenes::shared_gl();
  const gl::HostState host(api);
  std::vector<std::unique_ptr<sand::Solver>> solvers;
  solvers.push_back(std::make_unique<sand::GpuSolver>(api, scene.preset.thickness.size()));
  return lockstep::first_difference(scene, std::move(solvers));
}

}  // namespace

TEST_CASE("the GPU gives the reference solver's state on every tick") {
  for (uint32_t seed = 400; seed < 414; ++seed) {
    CAPTURE(seed);
    CHECK(difference_on_gpu(lockstep::scene_of(seed, seed % 12 < 2 ? 260 : 100)) == lockstep::kNoDifference);
  }
  CHECK(difference_on_gpu(lockstep::overflowing_scene()) == lockstep::kNoDifference);
}

TEST_CASE("the GPU gives the reference solver's excavation on every tick") {
  for (uint32_t seed = 600; seed < 616; ++seed) {
    CAPTURE(seed);
    CHECK(difference_on_gpu(lockstep::excavation_of(seed, 90)) == lockstep::kNoDifference);
  }
  CHECK(difference_on_gpu(lockstep::overflowing_scene(2)) == lockstep::kNoDifference);
}

TEST_CASE("the GPU gives the CPU's bits and events in random excavations") {
  for (uint32_t seed = 700; seed < 740; ++seed) {
    CAPTURE(seed);
    check_agreement(lockstep::excavation_of(seed, seed % 10 == 0 ? 400 : 130));
  }
}

TEST_CASE("the GPU gives the CPU's bits on random piles and settings and gestures") {
  for (uint32_t seed = 0; seed < 80; ++seed) {
    CAPTURE(seed);
    check_agreement(scenes::random_scene(seed, 130));
  }
}

TEST_CASE("the GPU gives the CPU's bits and events with tools and gusts and many prizes") {
  for (uint32_t seed = 100; seed < 130; ++seed) {
    CAPTURE(seed);
    check_agreement(scenes::with_extras(scenes::random_scene(seed, 130), seed));
  }
}

TEST_CASE("the GPU gives the CPU's bits at each end of every range") {
  const Size canvas{90, 70};
  for (const Setting<Settings>& setting : table_for({})) {
    if (setting.object() == "look" || setting.group == nullptr) continue;
    for (const double end : {setting.least, setting.most}) {
      CAPTURE(setting.key, end);
      scenes::Scene scene{{.thickness = scenes::bed(canvas, 1)},
                          scenes::stroke(canvas, {10, 10}, {100, 60}, 5)};
      const SettingValue value = setting.in(scene.preset.settings);
      if (auto* const* real = std::get_if<double*>(&value)) **real = end;
      if (auto* const* whole = std::get_if<int*>(&value)) **whole = static_cast<int>(end);
      if (setting.key.starts_with("tools.finger"))
        sand_of(scene.preset.settings).physics.tool = DigTool::kFinger;
      if (setting.key.starts_with("tools.trowel"))
        sand_of(scene.preset.settings).physics.tool = DigTool::kTrowel;
      check_agreement(scene);
    }
  }
}

TEST_CASE("the GPU gives the CPU's bits on the smallest and longest canvases") {
  for (const Size canvas : {Size{1, 1}, {2048, 3}, {2, 2048}, {33, 17}}) {
    CAPTURE(canvas.width, canvas.height);
    check_agreement({{.settings = {sand::Parameters{.physics = {.brush_radius = 0.5}}},
                      .thickness = scenes::bed(canvas, 1)},
                     scenes::stroke(canvas, {-5, -5}, {canvas.width + 5, canvas.height + 5}, 300)});
  }
}

TEST_CASE("the GPU gives the CPU's bits with the largest brush at top speed on the largest canvas") {
  const Size canvas{2048, 2048};
  const Preset preset{
      .settings = {sand::Parameters{
          .physics = {.theta = 90, .loss = 1, .sigma = 16, .bite = 4, .brush_radius = 0.5, .bristles = 1}}},
      .thickness = scenes::bed(canvas, 1)};
  Player cpu(preset);
  Player gpu(preset, Backend::kGpu, &scenes::shared_gl());
  for (Player* player : {&cpu, &gpu}) {
    player->queue(scenes::stroke(canvas, {-90000, -80000}, {90000, 81000}, 1e6));
    player->run_to(3);
  }
  CHECK(cpu.bed().ledger().spilled > 0);
  CHECK(gpu.bed().ledger() == cpu.bed().ledger());
  CHECK(gpu.hash() == cpu.hash());
}

TEST_CASE("the GPU gives the CPU's bits when heaps overflow") {
  check_agreement(lockstep::overflowing_scene());
}

TEST_CASE("tallies arrive without waiting while sand moves and once ticks stop") {
  const Size canvas{96, 96};
  const gl::Api& api = scenes::shared_gl();
  const gl::HostState host(api);
  sand::GpuSolver solver(api, canvas);
  solver.write_fixed({}, {PackedMask(canvas), std::make_shared<sand::Terrain>(
                                                  sand::Site{ThicknessMap(canvas)}, sand::Physics())});
  const sand::Rules rules({}, canvas);
  sand::TickPlan plan;
  int64_t arrived = 0;
  const auto frame = [&] {
    api.Finish();
    while (const std::optional<sand::Tally> tally = solver.collect(false)) CHECK(tally->tick == arrived++);
  };
  for (; plan.tick < 43; ++plan.tick) {
    solver.step(rules, plan);
    frame();
    CHECK(plan.tick - arrived < sand::TallyQueue::kPages);
  }
  frame();
  frame();
  CHECK(arrived == plan.tick);
}
