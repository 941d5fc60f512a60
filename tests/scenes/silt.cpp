#include "tests/scenes/silt.hpp"

#include <numbers>
#include <random>

namespace sandsweep::scenes {

Preset silted_pool(int texels) {
  const water::Parameters scene{
      .physics = {.spacing = 0.015,
                  .stiffness = 20,
                  .stepping = water::Stepping::kFast,
                  .duration = 1,
                  .exact_flow = true,
                  .tank = {0.24, 0.1, 0.24},
                  .brush_push = 0.15,
                  .volumes = {{.at = {0.12, 0.015, 0.12}, .size = {0.24, 0.03, 0.24}}},
                  .silted = true}};
  return {.settings = {.medium = scene, .reveal = {.complete = 0.9}},
          .prizes = {coin(0.35)},
          .thickness = bed({texels, texels}, 0.3)};
}

Preset random_silt(uint32_t seed) {
  std::mt19937 random(seed);
  const auto pick = [&](int count) { return static_cast<int>(random() % static_cast<unsigned>(count)); };
  const auto between = [&](double least, double most) { return least + (most - least) * pick(101) / 100; };
  Preset preset = silted_pool();
  water::Physics& physics = water_of(preset.settings).physics;
  physics.spacing = 0.02;
  physics.max_particles = 400;
  physics.control = static_cast<water::Control>(seed % 3);
  physics.slope = pick(3) * 0.1;
  physics.overflow = pick(2) * 0.04;
  if (pick(2) == 0) physics.drains = {{.at = {0.2, 0, 0.05}, .radius = 0.02}};
  if (pick(2) == 0) physics.emitters = {{.at = {0.05, 0.07, 0.1}, .radius = 0.015, .endless = true}};
  physics.silt = {.threshold = between(0.05, 0.2),
                  .bite = pick(3) == 0 ? 40 : between(1, 6),
                  .loss = pick(3) * 0.5,
                  .settling = between(0.2, 20),
                  .capacity = pick(2) == 0 ? 20 : between(0.05, 1),
                  .mixing = pick(3) * 0.5,
                  .streaks = between(0, 1),
                  .seed = pick(1000)};
  preset.settings.reveal.auto_clear = pick(2) == 0;
  const Size canvas{17 + pick(90), 17 + pick(90)};
  preset.thickness = ThicknessMap(canvas);
  for (uint16_t& thickness : preset.thickness.values()) thickness = static_cast<uint16_t>(pick(3) * 15'000);
  if (pick(2) == 0) preset.floor = disc(canvas, {8, 8}, 12, 1);
  return preset;
}

Gesture circling(double seconds, double radius, double turns) {
  const auto last = static_cast<int>(seconds * kTicksPerSecond);
  Gesture gesture;
  for (int tick = 0; tick <= last; ++tick) {
    const double now = static_cast<double>(tick) / kTicksPerSecond;
    const double angle = 2 * std::numbers::pi * turns * now;
    const Phase phase = tick == 0 ? Phase::kDown : tick == last ? Phase::kUp : Phase::kMove;
    gesture.push_back(
        make_touch(now, 0, phase, 0.5 + radius * std::cos(angle), 0.5 + radius * std::sin(angle)));
  }
  return gesture;
}

}  // namespace sandsweep::scenes
