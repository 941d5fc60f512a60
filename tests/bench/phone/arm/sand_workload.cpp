// sand_workload PRESET [full-screen]: brushes at 12 texels a tick without a pause, and reads what each tick
// changed, as the display does. "full-screen" keeps only the preset's prizes, under a full 512 x 1109 bed.
#include <array>
#include <cmath>

#include "sim/sand/cpu/cpu_solver.hpp"
#include "sim/sand/simulation.hpp"
#include "workload.hpp"

#ifdef SANDSWEEP_FIRST_RELEASE
#include "sim/sand/prize_mask.hpp"
#else
#include "presets/format/sand/format.hpp"
#endif

namespace sandsweep::workload {
namespace {

constexpr double kSpeed = 12;

// In texels from the canvas's centre. Each stroke starts on the tick after the last: across, aslant and down.
struct Stroke {
  Point from;
  Point to;
};
constexpr std::array<Stroke, 6> kStrokes{{{{-180, -130}, {180, -110}},
                                          {{180, -40}, {-180, -20}},
                                          {{-130, -100}, {130, 150}},
                                          {{130, 180}, {110, -180}},
                                          {{130, -130}, {-130, 130}},
                                          {{-180, 110}, {180, 130}}}};

std::vector<Sweep> sweeps_on(Size canvas) {
  std::vector<Sweep> sweeps;
  uint32_t number = 0;
  for (const Stroke& stroke : kStrokes) {
    const Point way{stroke.to.x - stroke.from.x, stroke.to.y - stroke.from.y};
    const double ticks = std::hypot(way.x, way.y) / kSpeed;
    const auto at = [&](int tick) {
      return Point{
          static_cast<int>((0.5 + (stroke.from.x + way.x * tick / ticks) / canvas.width) * kCanvasSpan),
          static_cast<int>((0.5 + (stroke.from.y + way.y * tick / ticks) / canvas.height) * kCanvasSpan)};
    };
    Point last_move;
    for (int tick = 0; tick + 1 <= ticks; ++tick) {
      sweeps.push_back({.from = at(tick), .to = at(tick + 1), .stroke = number, .last_move = last_move});
      last_move = {at(tick + 1).x - at(tick).x, at(tick + 1).y - at(tick).y};
    }
    ++number;
  }
  return sweeps;
}

#ifdef SANDSWEEP_FIRST_RELEASE
using Band = std::array<sand::Cell, kMaxCanvasSide * kTileHeight>;

sand::Simulation simulation_of(const Preset& preset) {
  return {std::make_unique<sand::CpuSolver>(preset.canvas()), preset.settings.physics, preset.thickness,
          sand::mask_of(preset.prizes, preset.canvas())};
}
#else
using Band = sand::ChangingPlanes;

sand::Simulation simulation_of(const Preset& preset) {
  return {std::make_unique<sand::CpuSolver>(preset.canvas()), sand_of(preset.settings).physics,
          preset.settings.reveal, sand::site_of(preset)};
}
#endif

void brush(const Preset& preset) {
  const Section step("step");
  const Section read("read");
  sand::Simulation simulation = simulation_of(preset);
  simulation.take_changed();
  Band planes{};
  for (const Sweep& sweep : sweeps_on(preset.canvas())) {
    step.count([&] {
      simulation.ready(true);
      simulation.step({&sweep, 1});
      simulation.collect(true);
    });
    int64_t texels = 0;
    read.count([&] {
      simulation.take_changed().for_each_rect(preset.canvas(), [&](const Rect& rect) {
        texels += int64_t{rect.width()} * rect.height();
        for (int top = rect.top; top < rect.bottom; top += kTileHeight)
          simulation.solver().read({rect.left, top, rect.right, std::min(top + kTileHeight, rect.bottom)},
                                   planes);
      });
    });
    read.did(texels, "texel");
  }
#ifdef SANDSWEEP_FIRST_RELEASE
  step.did(simulation.work().texels, "texel-pass");
#else
  step.did(simulation.work().cpu_texels, "texel-pass");
#endif
  report_hash(simulation.hash());
}

}  // namespace
}  // namespace sandsweep::workload

int main(int argc, char** argv) {
  using namespace sandsweep;
  return workload::run(argc, argv, [](const workload::Arguments& arguments) {
    Preset preset = workload::load_preset(arguments.at(0));
    if (arguments.back() == "full-screen") {
      preset.settings = {};
      preset.thickness = ThicknessMap({512, 1109}, 65535);
    }
    workload::brush(preset);
  });
}
