#include <cmath>
#include <cstdio>

#include "presets/format/text.hpp"
#include "render/gl/texture.hpp"
#include "sim/sand/cpu/cpu_solver.hpp"
#include "tests/bench/bench.hpp"
#include "tests/bench/mpm_sand.hpp"
#include "tests/bench/published_drss.hpp"
#include "tests/scenes/random_scene.hpp"
#include "tests/scenes/scenes.hpp"

namespace sandsweep::bench {
namespace {

constexpr Size kCanvas{512, 512};
constexpr double kSpeed = 12;

// Ten strokes back and forth without a pause, so that every tick has a moving brush and a full wake.
Gesture scrubbing(Size canvas) {
  Gesture gesture;
  for (int lane = 0; lane < 10; ++lane) {
    const double y = 100 + 35 * lane;
    const double x = lane % 2 == 0 ? 76 : 436;
    const int64_t start = gesture.empty() ? 0 : tick_at(gesture.back().micros);
    const Gesture next = scenes::stroke(canvas, {x, y}, {512 - x, y + 20}, kSpeed, start);
    gesture.insert(gesture.end(), next.begin(), next.end());
  }
  return gesture;
}

struct Timing {
  double ms_a_tick;
  uint64_t hash;
  int64_t texels = 0;  // That all the passes covered.
};

Timing time_kernels(const sand::cpu::Kernels& kernels, const Preset& preset, const Gesture& gesture,
                    int repeats) {
  sand::Simulation simulation(std::make_unique<sand::CpuSolver>(preset.canvas(), kernels),
                              sand_of(preset.settings).physics, preset.settings.reveal,
                              sand::site_of(preset));
  const double total = median_ms(
      repeats, [&] { simulation.restart(); },
      [&] { scenes::feed(simulation, gesture, tick_at(gesture.back().micros)); });
  return {total / static_cast<double>(simulation.tick()), simulation.hash(), simulation.work().texels};
}

// One call a tick, as a game makes them, with the reveal count read back on every one.
Timing time_player(Player& player, const Gesture& gesture, int repeats,
                   const std::optional<DrawOptions>& picture = {}) {
  const int64_t ticks = tick_at(gesture.back().micros);
  const auto prepare = [&] {
    player.restart();
    player.queue(gesture);
    scenes::shared_gl().Finish();
  };
  const double total = median_ms(repeats, prepare, [&] {
    while (player.tick() < ticks) {
      // With no display to pace it, the loop outruns the GPU, and the player then declines to step.
      for (const int64_t next = player.tick() + 1; player.tick() < next;) player.advance(next, 1);
      if (picture) player.draw(*picture);
    }
    player.run_to(ticks);
    scenes::shared_gl().Finish();
  });
  return {total / static_cast<double>(ticks), player.hash()};
}

// The baselines cost the same wherever the finger is, so they play only this much of one stroke.
constexpr int kBaselineTicks = 20;
glm::vec2 finger_at(int tick) { return {100 + kSpeed * tick, 256}; }

bool compare_with_drss(const sand::Physics& physics, double own_ms) {
  const gl::Api& api = scenes::shared_gl();
  std::optional<PublishedDrss> drss;
  int steps = 0;
  const auto prepare = [&] {
    drss.emplace(api, kCanvas, physics).tick(finger_at(0), finger_at(1));
    api.Finish();
  };
  const double total = median_ms(api.software ? 3 : 21, prepare, [&] {
    for (int tick = 1; tick <= kBaselineTicks; ++tick)
      steps = drss->tick(finger_at(tick), finger_at(tick + 1));
    api.Finish();
  });
  const double ms = total / kBaselineTicks;
  print_row("DRSS as published (baseline)", ms, "ms a tick", std::to_string(steps) + " steps a tick");
  print_row("GPU solver against it", ms / own_ms, "x faster", at_least(ms / own_ms, 15));
  // A baseline that did not dig a trench, or that ate the sand beside it, would prove nothing.
  const Grid<float> thickness = drss->thickness();
  const bool dug = thickness.at(200, 256) < 0.5F && thickness.at(200, 100) == 1;
  if (!dug) std::puts("  The DRSS baseline did not dig its trench.");
  return dug;
}

bool compare_with_mpm(const sand::Physics& physics, double own_ms) {
  MpmSand mpm(kCanvas, physics.brush_radius * kCanvas.shorter(), kSpeed);
  int tick = 0;
  const double ms = median_ms(
      kBaselineTicks, [&] { ++tick; }, [&] { mpm.tick(finger_at(tick - 1), finger_at(tick)); });
  print_row("2D MLS-MPM, one thread (baseline)", ms * kTicksPerSecond, "ms a second",
            std::to_string(mpm.substeps()) + " substeps a tick");
  print_row("CPU solver, one thread", own_ms * kTicksPerSecond, "ms a second");
  print_row("CPU solver against it", ms / own_ms, "x cheaper", at_least(ms / own_ms, 1000));
  const bool dug = mpm.cover_near(finger_at(8), 20) < 0.5 && mpm.cover_near({60, 60}, 20) > 0.9;
  if (!dug) std::puts("  The MPM baseline did not dig its trench.");
  return dug;
}

void compare_with_large_canvas(const Timing& small, double gpu_ms, int repeats) {
  constexpr Size kLarge{2048, 2048};
  // Lengths scale with the canvas. These keep the brush, and the carry of 2σ², the same in texels.
  Preset preset{.thickness = scenes::bed(kLarge, 1)};
  sand_of(preset.settings).physics.brush_radius /= 4;
  sand_of(preset.settings).physics.sigma /= 2;
  const Gesture gesture = scrubbing(kLarge);
  const auto report = [](const std::string& name, double ms, double small_ms) {
    print_row(name + ", the same brush on 2048 x 2048", ms, "ms a tick");
    print_row(name + " against 512 x 512", ms / small_ms, "x the cost", at_most(ms / small_ms, 1.25));
  };
  const Timing large = time_kernels(*sand::cpu::available_kernels().back(), preset, gesture, 9);
  report("CPU", large.ms_a_tick, small.ms_a_tick);
  Player on_gpu(preset, Backend::kGpu, &scenes::shared_gl());
  report("GPU", time_player(on_gpu, gesture, repeats).ms_a_tick, gpu_ms);
  // The band that the brush loosens, and the flick at its sides, still grow with the canvas.
  print_row("Texels that its passes cover",
            static_cast<double>(large.texels) / static_cast<double>(small.texels), "x as many");

  // With the same shorter side nothing scales, so this is what the canvas's area alone costs.
  const Preset wide{.thickness = scenes::bed({kLarge.width, kCanvas.height}, 1)};
  const Gesture across = scrubbing(wide.canvas());
  print_row("CPU, 2048 x 512 against 512 x 512",
            time_kernels(*sand::cpu::available_kernels().back(), wide, across, 9).ms_a_tick / small.ms_a_tick,
            "x the cost");
  Player wide_on_gpu(wide, Backend::kGpu, &scenes::shared_gl());
  print_row("GPU, 2048 x 512 against 512 x 512", time_player(wide_on_gpu, across, repeats).ms_a_tick / gpu_ms,
            "x the cost");
}

// Each beside model 1's on the same kernels, in turn, so that a busy machine slows both alike.
bool excavating(const Preset& heap, const Gesture& gesture) {
  const Preset layered = scenes::layered_ground(kCanvas);
  const std::vector<const sand::cpu::Kernels*> builds = sand::cpu::available_kernels();
  uint64_t hash = 0;
  for (const sand::cpu::Kernels* build : std::span(builds).subspan(1)) {
    const double baseline = time_kernels(*build, heap, gesture, 9).ms_a_tick;
    const Timing timing = time_kernels(*build, layered, gesture, 9);
    hash = timing.hash;
    print_row(std::string("Model 2, four strata, ") + build->target.name, timing.ms_a_tick, "ms a tick");
    print_row("Against model 1", timing.ms_a_tick / baseline, "x the cost",
              at_most(timing.ms_a_tick / baseline, 1.5));
  }
  const gl::Api& api = scenes::shared_gl();
  Player player(layered, Backend::kGpu, &api);
  const Timing on_gpu = time_player(player, gesture, api.software ? 1 : 21);
  print_row("Model 2, four strata, GPU", on_gpu.ms_a_tick, "ms a tick", "hash " + hash_text(on_gpu.hash));
  return on_gpu.hash == hash;
}

bool wiping(Preset preset, const Gesture& gesture, int repeats) {
  sand_of(preset.settings).physics.wipe = true;
  const sand::cpu::Kernels& widest = *sand::cpu::available_kernels().back();
  const Timing on_cpu = time_kernels(widest, preset, gesture, 9);
  print_row(std::string("CPU, wipe only, ") + widest.target.name, on_cpu.ms_a_tick, "ms a tick");
  Player player(preset, Backend::kGpu, &scenes::shared_gl());
  const Timing on_gpu = time_player(player, gesture, repeats);
  print_row("GPU, wipe only", on_gpu.ms_a_tick, "ms a tick");
  return on_gpu.hash == on_cpu.hash;
}

}  // namespace

bool solvers() {
  const Preset preset{.thickness = scenes::bed(kCanvas, 1)};
  const Gesture gesture = scrubbing(kCanvas);
  std::puts("  512 x 512 full of sand, default brush, 12 texels a tick.");

  const std::vector<const sand::cpu::Kernels*> builds = sand::cpu::available_kernels();
  const Timing scalar = time_kernels(*builds.front(), preset, gesture, 1);
  bool right = true;
  const auto report = [&](const std::string& name, const Timing& timing, double target = 0) {
    right = right && timing.hash == scalar.hash;
    print_row(
        name, timing.ms_a_tick, "ms a tick",
        "hash " + hash_text(timing.hash) + (target > 0 ? ", " + at_most(timing.ms_a_tick, target) : ""));
    return timing.ms_a_tick;
  };
  report("CPU, one thread, scalar (baseline)", scalar);
  Timing widest = scalar;
  for (size_t i = 1; i < builds.size(); ++i) {
    widest = time_kernels(*builds[i], preset, gesture, 9);
    report(std::string("CPU, one thread, ") + builds[i]->target.name, widest, 0.25);
  }
  const double cpu_ms = widest.ms_a_tick;
  print_row("The widest against scalar", scalar.ms_a_tick / cpu_ms, "x faster",
            at_least(scalar.ms_a_tick / cpu_ms, 4));
  right = excavating(preset, gesture) && right;
  right = compare_with_mpm(sand_of(preset.settings).physics, cpu_ms) && right;

  const gl::Api& api = scenes::shared_gl();
  const int repeats = api.software ? 3 : 21;
  std::printf("  GL renderer: %s\n", api.renderer.c_str());
  Player on_gpu(preset, Backend::kGpu, &api);
  const auto time_on = [&](Size screen, const std::optional<DrawOptions>& picture) {
    const gl::Target target(api, screen, gl::kRgba8);
    target.framebuffer.bind();
    // Drivers finish compiling a shader when it is first used.
    on_gpu.restart();
    scenes::swipe(on_gpu, {100, 100}, {160, 130}, kSpeed);
    if (picture) on_gpu.draw(*picture);
    return time_player(on_gpu, gesture, repeats, picture);
  };
  const double gpu_ms = report("GPU solver", time_on(kCanvas, {}));
  right = compare_with_drss(sand_of(preset.settings).physics, gpu_ms) && right;
  compare_with_large_canvas(widest, gpu_ms, repeats);

  const double frame_target = api.software ? 0 : 0.15;
  report("Solve and shade 512 x 512", time_on(kCanvas, DrawOptions()), frame_target);
  report("Solve and shade 512 x 512, only changes", time_on(kCanvas, DrawOptions{.only_changes = true}),
         frame_target);
  report("Solve and shade 1024 x 1024", time_on({1024, 1024}, DrawOptions()));
  on_gpu.guard_against_context_loss();
  report("GPU solver, ready for a lost context", time_on(kCanvas, {}));
  on_gpu.signals();
  report("The same, with signals every frame", time_on(kCanvas, {}));
  return wiping(preset, gesture, repeats) && right;
}

// The tests check this on a software renderer. Here it meets whatever GPU the machine has.
bool agreement() {
  const gl::Api& api = scenes::shared_gl();
  const uint32_t count = api.software ? 20 : 300;
  uint32_t agreed = 0;
  for (uint32_t seed = 0; seed < count; ++seed) {
    scenes::Scene scene = scenes::random_scene(seed, !api.software && seed % 10 == 0 ? kMaxCanvasSide : 300);
    if (seed % 3 == 1) scene = scenes::with_extras(scene, seed);
    if (seed % 4 >= 2) scene = scenes::excavated(scene, seed);
    if (scenes::result_of(scene, Backend::kCpu) == scenes::result_of(scene, Backend::kGpu)) {
      ++agreed;
    } else {
      std::printf("  seed %u differs\n", seed);
    }
  }
  std::printf("  %u of %u random scenes end the same on the CPU and on %s\n", agreed, count,
              api.renderer.c_str());
  return agreed == count;
}

}  // namespace sandsweep::bench
