#include <cstdio>
#include <limits>
#include <thread>

#include "app/authoring/saving/disk.hpp"
#include "presets/format/preset.hpp"
#include "sim/water/cost.hpp"
#include "sim/water/simulation.hpp"
#include "sim/water/sph/kernels.hpp"
#include "tests/bench/bench.hpp"
#include "tests/scenes/silt.hpp"

namespace sandsweep::bench {
namespace {

using water::Kernels;
using water::Physics;
using water::Simulation;
using water::Stepping;

// A k×2k×k lattice at 0.02 m in a tank of 4k×3k×k, on which other solvers have been timed.
Physics column(int k) {
  const double a = 0.02 * k;
  return {.max_particles = water::kMaxParticles,
          .tank = Vec3{4, 3, 1} * a,
          .volumes = {{Vec3{0.5, 1, 0.5} * a, Vec3{1, 2, 1} * a}}};
}

// Some ticks of a scene that is well under way, so that its particles are out of order and its lists
// short-lived.
class Passage {
 public:
  Passage(const Physics& physics, int first_tick, int ticks) : physics_(physics), ticks_(ticks) {
    Simulation simulation(physics, 2);
    while (simulation.tick() < first_tick) simulation.step({}, {});
    start_ = simulation.checkpoint();
  }

  struct Timing {
    double tick_ms;
    double particle_step_us;
    double bytes_per_particle;
  };

  Timing time(const Kernels* kernels, int threads, int repeats) {
    Simulation simulation(physics_, threads, kernels);
    const auto play = [&] {
      for (int tick = 0; tick < ticks_; ++tick) simulation.step({}, {});
    };
    const double ms = median_ms(
        repeats, [&] { simulation.restore(start_); }, play);
    agreed_ = agreed_ && hash_.value_or(simulation.hash()) == simulation.hash();
    hash_ = simulation.hash();
    const Simulation::Effort effort = simulation.effort();
    return {ms / ticks_, 1000 * ms * repeats / static_cast<double>(effort.particle_steps),
            static_cast<double>(effort.bytes) / static_cast<double>(simulation.particles().size())};
  }

  [[nodiscard]] bool agreed() const { return agreed_; }

 private:
  Physics physics_;
  int ticks_;
  Simulation::Checkpoint start_;
  std::optional<uint64_t> hash_;
  bool agreed_ = true;
};

std::string times(double ratio, const char* than) {
  char text[64];
  std::snprintf(text, sizeof text, "%.2f times %s", ratio, than);
  return text;
}

Physics with(Stepping stepping, Physics physics) {
  physics.stepping = stepping;
  return physics;
}

bool time_column(int k, int ticks, int repeats) {
  const std::string name = std::to_string(2 * k * k * k) + " particles, ";
  const char* const unit = "us/step each";
  Passage passage(with(Stepping::kFast, column(k)), 10, ticks);
  Passage::Timing fastest{};
  double scalar_us = 0;
  for (const Kernels* kernels : water::available_kernels()) {
    fastest = passage.time(kernels, 1, repeats);
    const bool baseline = scalar_us == 0;
    if (baseline) scalar_us = fastest.particle_step_us;
    print_row(name + kernels->target.name, fastest.particle_step_us, unit,
              baseline ? "baseline" : times(scalar_us / fastest.particle_step_us, "scalar; target 0.6 us"));
  }
  if (std::thread::hardware_concurrency() > 1) {
    const double us = passage.time(nullptr, 2, repeats).particle_step_us;
    print_row(name + "two threads", us, unit,
              times(fastest.particle_step_us / us, k == 20 ? "one thread; target 1.7" : "one thread"));
  }
  print_row(name + "memory", fastest.bytes_per_particle, "bytes each", "target 1024");
  return passage.agreed();
}

// The collapse, the wave up the far wall and the slosh back. The two take turns, to share the machine's
// moods.
bool time_second(int k, int repeats) {
  Passage fine(with(Stepping::kFine, column(k)), 0, kTicksPerSecond);
  Passage fast(with(Stepping::kFast, column(k)), 0, kTicksPerSecond);
  double fine_ms = std::numeric_limits<double>::max();
  double fast_ms = fine_ms;
  for (int repeat = 0; repeat < repeats; ++repeat) {
    fine_ms = std::min(fine_ms, fine.time(nullptr, 1, 1).tick_ms * kTicksPerSecond);
    fast_ms = std::min(fast_ms, fast.time(nullptr, 1, 1).tick_ms * kTicksPerSecond);
  }
  const std::string name = std::to_string(2 * k * k * k) + " particles, a simulated second, ";
  print_row(name + "fine", fine_ms, "ms", "baseline: the released stepping");
  print_row(name + "fast", fast_ms, "ms",
            times(fine_ms / fast_ms, "fine; ") + at_least(fine_ms / fast_ms, 2));
  return fine.agreed() && fast.agreed();
}

bool time_preset(const std::string& name, int first_tick, const char* target) {
  Warnings warnings;
  const Physics physics =
      water_of(read_preset(read_file(scenes::source_path("presets/library") / name), warnings).settings)
          .physics;
  const water::Cost cost = water::cost_of(physics);
  Passage passage(physics, first_tick, 15);
  const double scalar_ms = passage.time(water::available_kernels().front(), 1, 3).tick_ms;
  const double ms = passage.time(nullptr, 1, 7).tick_ms;
  const double fine_ms = Passage(with(Stepping::kFine, physics), first_tick, 15).time(nullptr, 1, 7).tick_ms;
  print_row(name + ", " + std::to_string(cost.particles) + " particles, one thread", ms, "ms/frame",
            times(scalar_ms / ms, "scalar, ") + times(fine_ms / ms, "fine") + target);
  return passage.agreed();
}

// Three seconds of a finger, with all that a game's tick does for silt, and then with the silt taken out.
bool time_silt(const std::string& name) {
  const Preset silted = scenes::library_preset(name);
  Preset plain{.settings = {.medium = silted.settings.medium}};
  water_of(plain.settings).physics.silted = false;
  constexpr int kTicks = 3 * kTicksPerSecond;
  const auto tick_ms = [](Player& player) {
    const auto begin = [&] {
      player.restart();
      player.queue(scenes::circling(3, 0.25));
    };
    return median_ms(1, begin, [&] { player.run_to(kTicks); }) / kTicks;
  };
  Player with_silt(silted);
  Player without(plain);
  double silt_ms = std::numeric_limits<double>::max();
  double plain_ms = silt_ms;
  for (int repeat = 0; repeat < 9; ++repeat) {
    plain_ms = std::min(plain_ms, tick_ms(without));
    silt_ms = std::min(silt_ms, tick_ms(with_silt));
  }
  print_row(name + ".json, without its silt", plain_ms, "ms/frame", "baseline");
  print_row(name + ".json", silt_ms, "ms/frame", times(silt_ms / plain_ms, "that; target at most 1.25"));
  return with_silt.bed().suspended() > 0 && with_silt.liquid().mean_speed() == without.liquid().mean_speed();
}

}  // namespace

bool silt_steps() {
  bool right = true;
  for (const char* name : {"riverbed", "panning", "rinse"}) right = time_silt(name) && right;
  if (!right) std::puts("  WRONG: no silt was lifted, or it moved the water");
  return right;
}

bool water_steps() {
  bool right = time_second(9, 7);
  right = time_second(20, 3) && right;
  right = time_column(9, 10, 9) && right;
  right = time_column(20, 3, 9) && right;
  right = time_column(42, 1, 3) && right;
  // The last moments of each stream, when the tank is full and still lively.
  right = time_preset("pour.json", 165, "; target 8 ms") && right;
  right = time_preset("honey.json", 225, "") && right;
  right = time_preset("pool.json", 0, "") && right;
  right = time_preset("dam-break.json", 30, "") && right;
  if (!right) std::puts("  WRONG: the kernels or threads disagree");
  return right;
}

}  // namespace sandsweep::bench
