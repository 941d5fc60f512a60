#include "app/tuning/sand/tuning.hpp"

#include "app/tuning/feel/readiness.hpp"
#include "app/tuning/sand/cost.hpp"
#include "app/tuning/sand/stand_in.hpp"
#include "presets/format/sand/format.hpp"

namespace sandsweep::tuning {
namespace {

class SandTuning final : public MediumTuning {
 public:
  [[nodiscard]] Gesture stand_in_take(const Preset& preset) const override { return stand_in_swipes(preset); }
  [[nodiscard]] int64_t settling_ticks() const override { return kTicksPerSecond; }
  [[nodiscard]] int64_t telling_tick(int64_t length) const override { return length; }
  [[nodiscard]] float curve_value(const Player& player) const override {
    return static_cast<float>(player.reveal().progress());
  }
  [[nodiscard]] bool sounds_alike(const Settings& a, const Settings& b) const override {
    for (size_t stratum = 0; stratum < sand::kMaxStrata; ++stratum) {
      if (sand_of(a).look.material(stratum).grain_size != sand_of(b).look.material(stratum).grain_size)
        return false;
    }
    return true;
  }

  [[nodiscard]] double tool_radius(const Settings& settings, std::optional<DigTool> tool) const override {
    constexpr int kSide = sand::kReferenceSide;
    const sand::Physics& physics = sand_of(settings).physics;
    return sand::Rules(physics, {kSide, kSide}, tool.value_or(physics.tool)).radius / (256.0 * kSide);
  }

  // The tool that they were given, unless it takes less than a third of its bite.
  [[nodiscard]] DigTool tool_for(const Settings& settings, std::optional<size_t> stratum) const override {
    const sand::Physics& physics = sand_of(settings).physics;
    if (!physics.excavates()) return physics.tool;
    const DigTool given = physics.tool == DigTool::kPick ? DigTool::kSoftBrush : physics.tool;
    for (const DigTool tool : {given, DigTool::kTrowel}) {
      if (!stratum || sand::Rules(physics, {1, 1}, tool).digging.cut.at(*stratum) >= 65536 / 3) return tool;
    }
    return DigTool::kPick;
  }

  [[nodiscard]] std::optional<FingerMark> finger_mark(const Player& player, ImagePoint touch,
                                                      Size picture) const override {
    const sand::Rules rules(sand_of(player.settings()).physics, player.size(), player.tool());
    return FingerMark{touch.x * picture.width, touch.y * picture.height,
                      rules.radius / 256.0 * picture.width / player.size().width};
  }

  [[nodiscard]] double tick_ms(const Settings& /*settings*/) const override { return 0; }

  [[nodiscard]] const MediumCost& cost() const override { return sand_cost(); }

  [[nodiscard]] Warnings export_warnings(const Preset& preset) const override {
    return feel::finish_warnings(preset);
  }
};

}  // namespace

const MediumTuning& sand_tuning() {
  static const SandTuning kTuning;
  return kTuning;
}

}  // namespace sandsweep::tuning
