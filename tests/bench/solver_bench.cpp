#include <cmath>
#include <cstdio>

#include "presets/format/text.hpp"
#include "render/gl/texture.hpp"
#include "sim/sand/cpu/cpu_solver.hpp"
#include "tests/bench/bench.hpp"
#include "tests/scenes/random_scene.hpp"
#include "tests/scenes/scenes.hpp"

namespace sandsweep::bench {
namespace {

constexpr Size kCanvas{512, 512};
constexpr double kSpeed = 12;

// Ten strokes back and forth without a pause, so that every tick has a moving brush and a full wake.
Gesture scrubbing() {
  Gesture gesture;
  for (int lane = 0; lane < 10; ++lane) {
    const double y = 100 + 35 * lane;
    const double x = lane % 2 == 0 ? 76 : 436;
    const int64_t start = gesture.empty() ? 0 : tick_at(gesture.back().micros);
    const Gesture next = scenes::stroke(kCanvas, {x, y}, {512 - x, y + 20}, kSpeed, start);
    gesture.insert(gesture.end(), next.begin(), next.end());
  }
  return gesture;
}

struct Timing {
  double ms_a_tick;
  uint64_t hash;
};

Timing time_kernels(const sand::cpu::Kernels& kernels, const Preset& preset, const Gesture& gesture,
                    int repeats) {
  sand::Simulation simulation(std::make_unique<sand::CpuSolver>(kCanvas, kernels), preset.settings.physics,
                              preset.thickness, {});
  const double total = median_ms(
      repeats, [&] { simulation.restart(); },
      [&] { scenes::feed(simulation, gesture, tick_at(gesture.back().micros)); });
  return {total / static_cast<double>(simulation.tick()), simulation.hash()};
}

// One call a tick, as a game makes them, with the reveal count read back on every one.
Timing time_player(Player& player, const Gesture& gesture, int repeats, bool draw) {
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
      if (draw) player.draw({});
    }
    player.run_to(ticks);
    scenes::shared_gl().Finish();
  });
  return {total / static_cast<double>(ticks), player.hash()};
}

}  // namespace

bool solvers() {
  const Preset preset{.thickness = scenes::bed(kCanvas, 1)};
  const Gesture gesture = scrubbing();
  std::puts("  512 x 512 full of sand, default brush, 12 texels a tick. Targets: CPU 0.5 ms; H100 0.10 ms.");

  const std::vector<const sand::cpu::Kernels*> builds = sand::cpu::available_kernels();
  const Timing baseline = time_kernels(*builds.front(), preset, gesture, 1);
  bool same = true;
  const auto report = [&](const std::string& name, const Timing& timing) {
    same = same && timing.hash == baseline.hash;
    print_row(name, timing.ms_a_tick, "ms a tick",
              number_text(std::round(baseline.ms_a_tick / timing.ms_a_tick * 10) / 10) + "x scalar, hash " +
                  hash_text(timing.hash));
  };
  report("CPU, one thread, scalar (baseline)", baseline);
  for (size_t i = 1; i < builds.size(); ++i) {
    report(std::string("CPU, one thread, ") + builds[i]->name, time_kernels(*builds[i], preset, gesture, 9));
  }

  Preset wiped = preset;
  wiped.settings.physics.wipe = true;
  const Timing wiping = time_kernels(*builds.back(), wiped, gesture, 9);
  print_row(std::string("CPU, wipe only, ") + builds.back()->name, wiping.ms_a_tick, "ms a tick", "");

  const gl::Api& api = scenes::shared_gl();
  const int repeats = api.software ? 1 : 21;
  const gl::Target screen(api, {1024, 1024}, gl::kRgba8);
  screen.framebuffer.bind();
  std::printf("  GL renderer: %s\n", api.renderer.c_str());
  Player on_gpu(preset, Backend::kGpu, &api);
  report("GPU solver", time_player(on_gpu, gesture, repeats, false));
  report("GPU solver and a 1024 x 1024 picture", time_player(on_gpu, gesture, repeats, true));
  on_gpu.guard_against_context_loss();
  report("GPU solver, ready for a lost context", time_player(on_gpu, gesture, repeats, false));
  on_gpu.signals();
  report("The same, with signals every frame", time_player(on_gpu, gesture, repeats, false));
  Player wiping_on_gpu(wiped, Backend::kGpu, &api);
  const Timing wiped_on_gpu = time_player(wiping_on_gpu, gesture, repeats, false);
  print_row("GPU, wipe only", wiped_on_gpu.ms_a_tick, "ms a tick", "");
  return same && wiped_on_gpu.hash == wiping.hash;
}

// The tests check this on a software renderer. Here it meets whatever GPU the machine has.
bool agreement() {
  const gl::Api& api = scenes::shared_gl();
  const uint32_t count = api.software ? 20 : 300;
  uint32_t agreed = 0;
  for (uint32_t seed = 0; seed < count; ++seed) {
    scenes::Scene scene = scenes::random_scene(seed, !api.software && seed % 10 == 0 ? kMaxCanvasSide : 300);
    if (seed % 3 == 1) scene = scenes::with_extras(scene, seed);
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
