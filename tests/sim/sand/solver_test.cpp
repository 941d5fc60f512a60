#include <random>

#include "presets/format/text.hpp"
#include "sim/reveal/mask.hpp"
#include "sim/sand/cpu/cpu_solver.hpp"
#include "tests/scenes/random_scene.hpp"
#include "tests/scenes/scenes.hpp"
#include "tests/sim/sand/lockstep.hpp"
#include "tests/support/catch.hpp"

using namespace sandsweep;

namespace {

// A CPU solver whose steps a test can stand between.
class WrappedSolver : public sand::Solver {
 public:
  explicit WrappedSolver(Size canvas) : solver_(canvas), canvas_(Rect::of(canvas)) {}

  void write(const Rect& rect, const sand::ChangingPlanes& planes) override { solver_.write(rect, planes); }
  void read(const Rect& rect, sand::ChangingPlanes& planes) override { solver_.read(rect, planes); }
  void take_fixed(const Rect& rect, const sand::FixedPlanes& planes) override {
    solver_.write_fixed(rect, planes);
  }
  std::optional<sand::Tally> collect(bool wait) override { return solver_.collect(wait); }

 protected:
  sand::CpuSolver solver_;
  Rect canvas_;
};

// Runs every pass over the whole canvas, whatever the plan says, and counts its steps.
class EverywhereSolver final : public WrappedSolver {
 public:
  using WrappedSolver::WrappedSolver;

  void step(const sand::Rules& rules, const sand::TickPlan& plan) override {
    sand::TickPlan everywhere = plan;
    everywhere.slump = everywhere.settle = everywhere.changed = TileMask(canvas_);
    everywhere.flow.fill(TileMask(canvas_));
    solver_.step(rules, everywhere);
    ++steps;
  }

  int steps = 0;
};

// Counts the texels that changed outside what the solver reported, and outside what the GPU would have run.
class WatchedSolver final : public WrappedSolver {
 public:
  using WrappedSolver::WrappedSolver;

  void step(const sand::Rules& rules, const sand::TickPlan& plan) override {
    before_ = after_ = sand::ChangingPlanes({}, excavates());
    read(canvas_, before_);
    solver_.step(rules, plan);
    read(canvas_, after_);
    for (int y = 0; y < canvas_.bottom; ++y) {
      for (int x = 0; x < canvas_.right; ++x) {
        const auto misses = [&](const TileMask& tiles) {
          return !tiles.has(x / kTileWidth, y / kTileHeight) || tiles.tightened({x, y, x + 1, y + 1}).empty();
        };
        if (before_.at(x, y) == after_.at(x, y)) continue;
        unreported += misses(solver_.changed_by(plan)) ? 1 : 0;
        sand::PlaneValues untimed = before_.at(x, y);
        const int timer_bits = excavates() ? sand::kLanded : ~0;
        untimed[sand::Plane::kMarks] ^=
            (untimed[sand::Plane::kMarks] ^ after_.at(x, y)[sand::Plane::kMarks]) & timer_bits;
        const bool shows = untimed != after_.at(x, y);
        unreported += shows && misses(solver_.shifted_by(plan)) ? 1 : 0;
        unplanned += misses(plan.changed) ? 1 : 0;
        unplanned += (before_.at(x, y)[sand::Plane::kMarks] & timer_bits) != 0 && misses(plan.slump) ? 1 : 0;
        unplanned += after_.at(x, y)[sand::Plane::kMoving] != 0 && misses(plan.settle) ? 1 : 0;
      }
    }
  }

  int unreported = 0;
  int unplanned = 0;

 private:
  sand::ChangingPlanes before_;
  sand::ChangingPlanes after_;
};

sand::Simulation simulate(std::unique_ptr<sand::Solver> solver, const scenes::Scene& scene, int ticks_after) {
  sand::Simulation simulation = lockstep::simulation_of(std::move(solver), scene.preset);
  scenes::feed(simulation, scene.gesture, tick_at(scene.gesture.back().micros) + ticks_after);
  return simulation;
}

std::string difference_on_any_target(const scenes::Scene& scene) {
  std::vector<std::unique_ptr<sand::Solver>> solvers;
  for (const sand::cpu::Kernels* build : sand::cpu::available_kernels())
    solvers.push_back(std::make_unique<sand::CpuSolver>(scene.preset.thickness.size(), *build));
  return lockstep::first_difference(scene, std::move(solvers));
}

}  // namespace

TEST_CASE("every instruction set gives the reference solver's state on every tick") {
  for (uint32_t seed = 300; seed < 340; ++seed) {
    CAPTURE(seed);
    CHECK(difference_on_any_target(lockstep::scene_of(seed, seed % 10 < 2 ? 260 : 100)) ==
          lockstep::kNoDifference);
  }
  CHECK(difference_on_any_target(lockstep::overflowing_scene()) == lockstep::kNoDifference);
}

TEST_CASE("every instruction set gives the reference solver's excavation on every tick") {
  for (uint32_t seed = 500; seed < 540; ++seed) {
    CAPTURE(seed);
    CHECK(difference_on_any_target(lockstep::excavation_of(seed, seed % 10 < 2 ? 200 : 90)) ==
          lockstep::kNoDifference);
  }
  CHECK(difference_on_any_target(lockstep::overflowing_scene(2)) == lockstep::kNoDifference);
}

TEST_CASE("every instruction set gives the scalar build's state") {
  const std::vector<const sand::cpu::Kernels*> builds = sand::cpu::available_kernels();
  REQUIRE(builds.size() >= 2);
  for (uint32_t seed = 0; seed < 40; ++seed) {
    const scenes::Scene scene = lockstep::scene_of(seed, 150);
    const Size canvas = scene.preset.thickness.size();
    sand::Simulation scalar = simulate(std::make_unique<sand::CpuSolver>(canvas, *builds[0]), scene, 3);
    for (const sand::cpu::Kernels* build : std::span(builds).subspan(1)) {
      CAPTURE(seed, build->target.name);
      sand::Simulation vector = simulate(std::make_unique<sand::CpuSolver>(canvas, *build), scene, 3);
      CHECK(vector.hash() == scalar.hash());
      CHECK(vector.reveal().progress() == scalar.reveal().progress());
    }
  }
}

TEST_CASE("the processor is asked for every feature of a target") {
  CHECK(cpu_supports(""));
  CHECK_FALSE(cpu_supports("sse2,not-yet-invented"));
#if defined(__x86_64__) && defined(__GNUC__) && defined(__linux__)
  const bool sse4 = __builtin_cpu_supports("sse4.2");
  const bool avx2 = __builtin_cpu_supports("avx2");
  const bool avx512 = __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq") &&
                      __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512cd");
  CHECK(cpu_supports("sse2,avx512f,avx512cd,avx512vl,avx512dq,avx512bw") == avx512);
  const std::string fastest = sand::cpu::available_kernels().back()->target.name;
  CHECK(fastest == (avx512 ? "AVX3" : avx2 ? "AVX2" : sse4 ? "SSE4" : "SCALAR"));
#endif
}

TEST_CASE("tiles never affect the result and nothing moves after rest") {
  for (uint32_t seed = 200; seed < 320; ++seed) {
    CAPTURE(seed);
    const scenes::Scene scene =
        seed < 280 ? lockstep::scene_of(seed, 400) : lockstep::excavation_of(seed, 400);
    const Size canvas = scene.preset.thickness.size();
    sand::Simulation planned = simulate(std::make_unique<sand::CpuSolver>(canvas), scene, 200);
    sand::Simulation everywhere = simulate(std::make_unique<EverywhereSolver>(canvas), scene, 200);
    CHECK(planned.hash() == everywhere.hash());
    CHECK(planned.at_rest());
    const sand::ChangingPlanes planes = planned.planes();
    int disturbed = 0;
    for (size_t at = 0; at < canvas.area(); ++at) {
      const bool still = planes.has_packed() ? planes.at(at)[sand::Plane::kMoving] == 0 &&
                                                   sand::timer_in(planes.at(at)[sand::Plane::kMarks]) == 0
                                             : planes.still_at(at);
      disturbed += still ? 0 : 1;
    }
    CHECK(disturbed == 0);
  }
}

TEST_CASE("the CPU solver reports every texel that it changed and none that its plan left out") {
  for (uint32_t seed = 400; seed < 444; ++seed) {
    CAPTURE(seed);
    const scenes::Scene scene =
        seed < 424 ? lockstep::scene_of(seed, 200) : lockstep::excavation_of(seed, 200);
    auto solver = std::make_unique<WatchedSolver>(scene.preset.thickness.size());
    const WatchedSolver& watched = *solver;
    const sand::Simulation simulation = simulate(std::move(solver), scene, 60);
    CHECK(watched.unreported == 0);
    CHECK(watched.unplanned == 0);
  }
}

TEST_CASE("the CPU's work is where the sand is") {
  const Size canvas{256, 256};
  const auto work_on = [&](double thickness) {
    sand::Simulation simulation(std::make_unique<sand::CpuSolver>(canvas), {}, {},
                                {scenes::bed(canvas, thickness)});
    scenes::feed(simulation, scenes::stroke(canvas, {40, 100}, {200, 140}, 8), 60);
    return simulation.work();
  };
  CHECK(work_on(0).texels == work_on(1).texels);
  CHECK(work_on(0).cpu_texels * 2 < work_on(1).cpu_texels);
}

TEST_CASE("a packed mask gives back every prize's bits") {
  std::mt19937 random(8);
  for (const unsigned levels : {1U, 2U, 5U, 256U, 1U << kMaxBuried}) {
    RevealMask mask({1 + static_cast<int>(random() % 99), 7});
    for (uint16_t& bits : mask.values()) bits = static_cast<uint16_t>(random() % levels);
    CHECK((PackedMask(mask).unpacked() == mask));
  }
}

TEST_CASE("a mask's columns cover it once and are never cut short") {
  std::mt19937 random(5);
  const auto below = [&](int count) { return static_cast<int>(random() % static_cast<uint32_t>(count)); };
  for (int round = 0; round < 50; ++round) {
    const Size canvas{1 + below(round % 10 == 0 ? kMaxCanvasSide : 300), 1 + below(300)};
    TileMask mask;
    std::vector<Rect> added;
    for (int i = below(6); i >= 0; --i) {
      const Point corner{below(canvas.width), below(canvas.height)};
      added.push_back(Rect{corner.x, corner.y, corner.x + 1 + below(90), corner.y + 1 + below(90)}.clipped(
          Rect::of(canvas)));
      mask.add(added.back());
    }
    for (const Rect& rect : added) {
      int covered = 0;
      mask.for_each_tight_column(canvas, [&](const Rect& column) {
        const Rect shared = column.clipped(rect);
        if (shared.empty()) return;
        CHECK(shared.height() == rect.height());
        covered += shared.width();
      });
      CHECK(covered == rect.width());
    }
  }
}

TEST_CASE("a solver has no work at rest or under a finger that keeps still") {
  const Size canvas{64, 64};
  auto solver = std::make_unique<EverywhereSolver>(canvas);
  const int& steps = solver->steps;
  sand::Simulation simulation(std::move(solver), {}, {}, {scenes::bed(canvas, 1)});
  scenes::feed(simulation, {make_touch(0.5, 0, Phase::kDown, 0.5, 0.5)}, 100);
  CHECK(steps == 0);
}

TEST_CASE("a stroke touches only its part of a large canvas") {
  const Size canvas{2048, 2048};
  sand::Simulation simulation(std::make_unique<sand::CpuSolver>(canvas), {.brush_radius = 0.022}, {},
                              {scenes::bed(canvas, 1)});
  simulation.take_changed();
  scenes::feed(simulation, scenes::stroke(canvas, {500, 500}, {800, 600}, 12), 200);
  CHECK(simulation.take_changed().texel_count() < 2048 * 2048 / 10);
}

// A change to these means that presets already shipped would play differently.
TEST_CASE("the solver's results are pinned") {
  const auto hash = [](uint32_t seed) {
    return hash_text(scenes::result_of(scenes::random_scene(seed, 300), Backend::kCpu).hash);
  };
  CHECK(hash(1) == "c0419f6ac1753094");
  CHECK(hash(2) == "3532e07079604e18");
  CHECK(hash(3) == "0fd8dce4fa42702f");
}

TEST_CASE("model 2's results are pinned") {
  const auto hash = [](uint32_t seed) {
    const scenes::Scene scene = scenes::excavated(scenes::random_scene(seed, 300), seed);
    return hash_text(scenes::result_of(scene, Backend::kCpu).hash);
  };
  CHECK(hash(1) == "e0db3eec27bccb30");
  CHECK(hash(2) == "d9a359b1497ad989");
  CHECK(hash(3) == "d0b93673f52a83ee");
  CHECK(hash(4) == "9d92eff4b681aceb");

  Player player(scenes::layered_ground({256, 192}));
  for (size_t tool = 0; tool < kToolCount; ++tool) {
    player.touch(make_tool_change(0, static_cast<DigTool>(tool)));
    const double row = 30.0 + 32.0 * static_cast<double>(tool);
    scenes::swipe(player, {60, row}, {200, row + 10}, 6);
  }
  CHECK(hash_text(player.hash()) == "9c96bef625bafb9d");
}
