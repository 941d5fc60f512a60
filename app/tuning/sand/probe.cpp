#include "app/tuning/sand/probe.hpp"

#include <cmath>

#include "app/runtime/player.hpp"
#include "presets/format/sand/format.hpp"
#include "sim/core/resample.hpp"

namespace sandsweep::tuning {

sand::Physics probe_physics(const sand::Physics& physics) {
  sand::Physics own;
  own.theta = physics.theta;
  own.loss = physics.loss;
  own.loss_threshold = physics.loss_threshold;
  own.sigma = physics.sigma;
  own.drag = physics.drag;
  own.repose = physics.repose;
  own.model = physics.model;
  own.bite = 1;
  own.brush_radius = 0.06;
  return own;
}

Grid<float> probe(const sand::Physics& physics) {
  Preset preset{.thickness = ThicknessMap(kProbeCanvas)};
  sand_of(preset.settings).physics = probe_physics(physics);
  for (int y = 0; y < kProbeCanvas.height; ++y) {
    for (int x = 0; x < kProbeCanvas.width; ++x) {
      if (std::hypot(x + 0.5 - kProbeHeapX, y + 0.5 - kProbeHeapY) < kProbeHeapRadius)
        preset.thickness.at(x, y) = UINT16_MAX / 3;
    }
  }
  const auto touch = [](int tick, Phase phase, double x) {
    return make_touch(static_cast<double>(tick) / kTicksPerSecond, 0, phase, x / kProbeCanvas.width,
                      kProbeHeapY / kProbeCanvas.height);
  };
  Player player(preset);
  player.queue(resample({touch(0, Phase::kDown, kProbeHeapX - 20), touch(4, Phase::kUp, kProbeHeapX + 4)}));
  player.run_to_rest();
  const auto whole = static_cast<float>(player.bed().ledger().initial);
  return player.thickness().map([whole](uint16_t level) { return static_cast<float>(level) / whole; });
}

}  // namespace sandsweep::tuning
