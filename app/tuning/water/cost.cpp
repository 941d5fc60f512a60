#include "app/tuning/water/cost.hpp"

#include <numbers>

#include "presets/format/text.hpp"
#include "presets/format/water/format.hpp"
#include "render/water/plan.hpp"
#include "sim/core/resample.hpp"
#include "sim/water/cost.hpp"

namespace sandsweep::tuning {
namespace {

constexpr Figures kWaterTargets{8, 8, 32 * kMebibyte};

FrameEffort water_effort(const Settings& settings, double particle_steps, double particles, double vertices) {
  const water::Parameters& scene = water_of(settings);
  const Effort simulation{scene.physics.silted ? "silt: a particle-step" : "water: a particle-step",
                          particle_steps};
  if (water::is_sheet(scene, {})) return {simulation, {"water: the sheet, a particle", particles}};
  const bool mesh = scene.look.surface != water::Surface::kScreen;
  return {simulation, mesh ? Effort{"water: the mesh, a vertex", vertices}
                           : Effort{"water: the screen surface, a particle", particles}};
}

// Particles go as the spacing's inverse cube, and larger ones allow a longer step.
Saving wider_spacing(double spacing, const Figures& cost) {
  const double factor = std::max(std::cbrt(cost.cpu_ms / kWaterTargets.cpu_ms), 1.1);
  const double wider = std::ceil(spacing * factor * 1000) / 1000;
  return {
      message("saving.spacing", "larger particles (water.spacing {})", number_text(wider)),
      [wider](Preset& preset, PhoneSetup& /*phone*/) { water_of(preset.settings).physics.spacing = wider; }};
}

Saving other_surface(water::Surface surface) {
  const bool to_mesh = surface == water::Surface::kScreen;
  return {to_mesh ? message("saving.mesh", "the mesh surface")
                  : message("saving.screen", "the screen-space surface"),
          [to_mesh](Preset& preset, PhoneSetup& /*phone*/) {
            water_of(preset.settings).look.surface =
                to_mesh ? water::Surface::kMesh : water::Surface::kScreen;
          }};
}

class WaterCost final : public MediumCost {
 public:
  [[nodiscard]] Figures targets() const override { return kWaterTargets; }

  // One circle, in the second around the moment when the tank is fullest. A game plays on past the duration.
  // A jet takes longer to fill it, and silt to rise, so they get three.
  [[nodiscard]] Gesture reference_take(const Preset& preset) const override {
    const water::Physics& physics = water_of(preset.settings).physics;
    double fullest = 0;
    for (const water::Emitter& emitter : physics.emitters)
      fullest = std::max(fullest, emitter.endless ? emitter.start : emitter.stop);
    const int last = (physics.silted || physics.control == water::Control::kJet ? 3 : 1) * kTicksPerSecond;
    Gesture take;
    for (int tick = 0; tick <= last; ++tick) {
      const double share = static_cast<double>(tick) / kTicksPerSecond;
      const double angle = 2 * std::numbers::pi * share;
      const Phase phase = tick == 0 ? Phase::kDown : tick == last ? Phase::kUp : Phase::kMove;
      take.push_back(make_touch(std::max(fullest - 0.5, 0.0) + share, 0, phase, 0.5 + 0.25 * std::cos(angle),
                                0.5 + 0.25 * std::sin(angle)));
    }
    return resample(take);
  }

  [[nodiscard]] LoopCycles loop_cycles(const Settings& settings) const override {
    const water::FixtureCounts wet = water::count_wet_fixtures(water_of(settings));
    double rounds = 0;
    for (const int count : {wet.spheres, wet.boxes, wet.nozzles}) rounds += std::max(count - 1, 0);
    return {{"water/shade.frag", rounds * ShaderCounts::kCyclesAStep}};
  }

  [[nodiscard]] int64_t work_done(const Player& player) const override {
    return player.liquid().particle_steps();
  }
  [[nodiscard]] FrameEffort effort(const Player& player, int64_t work, const GlTally& drawn) const override {
    // Water that sleeps keeps its surface.
    const double awake = work > 0 ? 1 : 0;
    return water_effort(player.settings(), static_cast<double>(work),
                        awake * static_cast<double>(player.liquid().particles().size()),
                        awake * static_cast<double>(drawn.solid_vertices));
  }
  [[nodiscard]] FrameEffort greatest_effort(const Settings& settings) const override {
    const water::Cost fullest = water::cost_of(water_of(settings).physics);
    // As many as a low block of them would have.
    const double vertices = 28 * std::pow(fullest.particles, 2.0 / 3);
    return water_effort(settings, 1.0 * fullest.particles * fullest.substeps, fullest.particles, vertices);
  }
  [[nodiscard]] size_t greatest_bytes(const Settings& settings) const override {
    return water::cost_of(water_of(settings).physics).bytes;
  }

  [[nodiscard]] std::vector<Saving> savings(const Preset& preset, const Figures& cost) const override {
    const auto& [physics, look] = water_of(preset.settings);
    std::vector found{wider_spacing(physics.spacing, cost)};
    if (!water::is_sheet(water_of(preset.settings), {})) found.push_back(other_surface(look.surface));
    if (physics.stepping != water::Stepping::kFast) {
      found.push_back({message("saving.stepping", "fast stepping (water.stepping)"),
                       [](Preset& changed, PhoneSetup& /*phone*/) {
                         water_of(changed.settings).physics.stepping = water::Stepping::kFast;
                       }});
    }
    return found;
  }
};

}  // namespace

const MediumCost& water_cost() {
  static const WaterCost kCost;
  return kCost;
}

}  // namespace sandsweep::tuning
