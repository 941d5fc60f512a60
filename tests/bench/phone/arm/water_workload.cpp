// water_workload PRESET [FIRST_TICK [TICKS]]: steps and meshes the water while a finger stirs it. By default
// the count starts just before the last emitter stops, when the tank is fullest and still splashing.
#include <cmath>

#include "sim/water/simulation.hpp"
#include "sim/water/surface/mesher.hpp"
#include "workload.hpp"

#ifndef SANDSWEEP_FIRST_RELEASE
#include "presets/format/water/format.hpp"
#endif

namespace sandsweep::workload {
namespace {

constexpr int64_t kCountedTicks = 10;
constexpr int64_t kTicksToStirUp = 10;

const auto& scene_of(const Preset& preset) {
#ifdef SANDSWEEP_FIRST_RELEASE
  return preset.settings.water.value();
#else
  return water_of(preset.settings);
#endif
}

int64_t fullest_tick(const water::Physics& physics) {
  int64_t tick = kTicksToStirUp;
  for (const water::Emitter& emitter : physics.emitters) {
    const double stop = std::min(emitter.stop, physics.duration);
    tick = std::max<int64_t>(tick, std::llround(stop * kTicksPerSecond) - kCountedTicks);
  }
  return tick;
}

// A circle a second.
Point finger_at(int64_t tick) {
  const double angle = 2 * M_PI * static_cast<double>(tick) / kTicksPerSecond;
  return {static_cast<int>((0.5 + 0.25 * std::cos(angle)) * kCanvasSpan),
          static_cast<int>((0.5 + 0.25 * std::sin(angle)) * kCanvasSpan)};
}

void stir(const Preset& preset, int64_t first_tick, int64_t ticks) {
  const Section step("step");
  const Section mesh("mesh");
  water::Simulation simulation(scene_of(preset).physics);
  water::Mesher mesher;
  const auto advance = [&] {
    const Sweep sweep{.from = finger_at(simulation.tick()), .to = finger_at(simulation.tick() + 1)};
    simulation.step({&sweep, simulation.tick() + kTicksToStirUp >= first_tick ? 1U : 0U}, {});
  };
  while (simulation.tick() < first_tick) advance();
  // The first mesh allocates.
  mesher.mesh(simulation.particles(), scene_of(preset));

  const int64_t steps_before = simulation.effort().particle_steps;
  while (simulation.tick() < first_tick + ticks) {
    step.count(advance);
    size_t triangles = 0;
    mesh.count([&] { triangles = mesher.mesh(simulation.particles(), scene_of(preset)).indices.size() / 3; });
    mesh.did(static_cast<int64_t>(simulation.particles().size()), "particle");
    mesh.did(static_cast<int64_t>(triangles), "triangle");
  }
  step.did(simulation.effort().particle_steps - steps_before, "particle-step");
  report_hash(simulation.hash());
}

}  // namespace
}  // namespace sandsweep::workload

int main(int argc, char** argv) {
  using namespace sandsweep::workload;
  return run(argc, argv, [](const Arguments& arguments) {
    const sandsweep::Preset preset = load_preset(arguments.at(0));
    stir(preset, arguments.size() > 1 ? std::stoll(arguments[1]) : fullest_tick(scene_of(preset).physics),
         arguments.size() > 2 ? std::stoll(arguments[2]) : kCountedTicks);
  });
}
