#pragma once

#include <string>

#include "app/runtime/touch_queue.hpp"
#include "sim/sand/reference/reference_solver.hpp"
#include "sim/sand/simulation.hpp"
#include "tests/scenes/random_scene.hpp"
#include "tests/scenes/scenes.hpp"

// Plays a scene on the reference solver and on others at once, and compares them after every tick.
namespace sandsweep::lockstep {

inline sand::Simulation simulation_of(std::unique_ptr<sand::Solver> solver, const Preset& preset) {
  return {std::move(solver), sand_of(preset.settings).physics, preset.settings.reveal, sand::site_of(preset)};
}

// Odd seeds add tools, wiping, skips and more prizes.
inline scenes::Scene scene_of(uint32_t seed, int largest_side) {
  const scenes::Scene scene = scenes::random_scene(seed, largest_side);
  return seed % 2 == 0 ? scene : scenes::with_extras(scene, seed);
}

inline scenes::Scene excavation_of(uint32_t seed, int largest_side) {
  return scenes::excavated(scene_of(seed, largest_side), seed);
}

// A brush that drives a bed into a closed corner, until heaps reach the top of their range.
inline scenes::Scene overflowing_scene(int model = 1) {
  const Size canvas{64, 64};
  scenes::Scene scene{{.thickness = scenes::bed(canvas, 1)}, scenes::stroke(canvas, {-30, -30}, {70, 70}, 2)};
  sand_of(scene.preset.settings).physics = {.theta = 0,
                                            .loss = 1,
                                            .sigma = 16,
                                            .bite = 4,
                                            .repose = 80,
                                            .edges = sand::Edges::kClosed,
                                            .brush_radius = 0.5,
                                            .model = model};
  return scene;
}

inline std::string difference(const sand::ChangingPlanes& found, const sand::ChangingPlanes& expected) {
  if (found == expected) return {};
  for (int y = 0; y < found.size().height; ++y) {
    for (int x = 0; x < found.size().width; ++x) {
      for (const sand::ChangingPlane& plane : sand::kChangingPlanes) {
        const int value = found.at(x, y)[plane.id];
        const int right = expected.at(x, y)[plane.id];
        if (value == right) continue;
        return std::string(plane.name) + " at " + std::to_string(x) + ", " + std::to_string(y) + " is " +
               std::to_string(value) + ", not " + std::to_string(right);
      }
    }
  }
  return "bits outside every plane";
}

inline constexpr const char* kNoDifference = "";

// kNoDifference if all agree until the sand rests.
inline std::string first_difference(const scenes::Scene& scene,
                                    std::vector<std::unique_ptr<sand::Solver>> solvers) {
  const Size canvas = scene.preset.thickness.size();
  std::vector<sand::Simulation> all;
  all.push_back(simulation_of(std::make_unique<sand::ReferenceSolver>(canvas), scene.preset));
  for (std::unique_ptr<sand::Solver>& solver : solvers)
    all.push_back(simulation_of(std::move(solver), scene.preset));
  sand::Simulation& reference = all.front();

  TouchQueue queue;
  for (const Touch& touch : scene.gesture) queue.push(touch, 0);
  TouchTracker tracker;
  for (int64_t tick = 0; tick <= tick_at(scene.gesture.back().micros) || !reference.at_rest(); ++tick) {
    tracker.begin_tick(tick);
    queue.deliver(tick, tracker);
    for (sand::Simulation& simulation : all) {
      simulation.ready(true);
      simulation.step(tracker.sweeps(), tracker.tool(), tracker.skips());
      simulation.collect(true);
    }
    const sand::ChangingPlanes expected = reference.planes();
    for (size_t i = 1; i < all.size(); ++i) {
      std::string what = difference(all[i].planes(), expected);
      if (what.empty() && all[i].ledger() != reference.ledger()) what = "the ledger";
      if (what.empty() && all[i].moved() != reference.moved()) what = "the sand moved";
      if (what.empty() && all[i].reveal().uncovered() != reference.reveal().uncovered())
        what = "the progress";
      if (!what.empty())
        return "solver " + std::to_string(i - 1) + ", tick " + std::to_string(tick) + ": " + what;
    }
  }
  return {};
}

}  // namespace sandsweep::lockstep
