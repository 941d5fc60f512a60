#include "app/tuning/water/tuning.hpp"

#include <cmath>

#include "app/tuning/feel/readiness.hpp"
#include "app/tuning/sand/stand_in.hpp"
#include "app/tuning/water/cost.hpp"
#include "presets/format/water/format.hpp"
#include "sim/water/cost.hpp"
#include "sim/water/projection.hpp"

namespace sandsweep::tuning {
namespace {

class WaterTuning : public MediumTuning {
 public:
  [[nodiscard]] Gesture stand_in_take(const Preset& /*preset*/) const override { return {}; }
  [[nodiscard]] int64_t settling_ticks() const override { return 0; }
  // Water has mostly settled by its end, and takes long to get there.
  [[nodiscard]] int64_t telling_tick(int64_t length) const override {
    return std::min<int64_t>(length, kTicksPerSecond);
  }

  // How lively it is.
  [[nodiscard]] float curve_value(const Player& player) const override {
    const water::Particles all = player.liquid().particles();
    double squares = 0;
    for (size_t i = 0; i < all.size(); ++i)
      squares += all.vx[i] * all.vx[i] + all.vy[i] * all.vy[i] + all.vz[i] * all.vz[i];
    constexpr double kHalfwaySpeed = 0.4;
    const double speed = std::sqrt(squares / static_cast<double>(std::max<size_t>(all.size(), 1)));
    return static_cast<float>(speed / (speed + kHalfwaySpeed));
  }

  [[nodiscard]] double tool_radius(const Settings& settings, std::optional<DigTool> /*tool*/) const override {
    const water::Physics& physics = water_of(settings).physics;
    return water::reach_of_hand(physics) / std::min(physics.tank.x, physics.tank.z);
  }

  [[nodiscard]] std::optional<FingerMark> finger_mark(const Player& player, ImagePoint touch,
                                                      Size picture) const override {
    const auto& [physics, look] = water_of(player.settings());
    const Vec3 tank = physics.tank;
    const water::Projection projection(look.camera, tank,
                                       static_cast<double>(picture.width) / picture.height);
    const Vec3 tip{touch.x * tank.x, water::surface_level(player.liquid().particles().y, tank),
                   touch.y * tank.z};
    const auto middle = projection.project(tip);
    const auto rim = projection.project(tip + projection.right * water::reach_of_hand(physics));
    if (!middle || !rim) return std::nullopt;
    return FingerMark{middle->x * picture.width, middle->y * picture.height,
                      std::abs(rim->x - middle->x) * picture.width};
  }

  [[nodiscard]] double tick_ms(const Settings& settings) const override {
    return water::cost_of(water_of(settings).physics).desktop_ms;
  }

  [[nodiscard]] const MediumCost& cost() const override { return water_cost(); }

  [[nodiscard]] Warnings export_warnings(const Preset& preset) const override {
    return water::cautions(water_of(preset.settings).physics);
  }
};

// With silt it is a dig, and is judged as one.
class SiltTuning final : public WaterTuning {
 public:
  [[nodiscard]] Gesture stand_in_take(const Preset& preset) const override { return stand_in_swipes(preset); }
  [[nodiscard]] int64_t telling_tick(int64_t length) const override { return length; }
  [[nodiscard]] float curve_value(const Player& player) const override {
    return static_cast<float>(player.reveal().progress());
  }

  [[nodiscard]] Warnings export_warnings(const Preset& preset) const override {
    Warnings warnings = WaterTuning::export_warnings(preset);
    if (const std::optional<Message> stretch =
            water::stretch_caution(water_of(preset.settings).physics, preset.canvas()))
      warnings.push_back(*stretch);
    for (Message& warning : feel::finish_warnings(preset)) warnings.push_back(std::move(warning));
    return warnings;
  }
};

}  // namespace

const MediumTuning& water_tuning(const Settings& settings) {
  static const WaterTuning kPlain;
  static const SiltTuning kSilted;
  return has_pile(settings) ? kSilted : kPlain;
}

}  // namespace sandsweep::tuning
