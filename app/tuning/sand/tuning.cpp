#include "app/tuning/sand/tuning.hpp"

#include "app/tuning/cost/budget.hpp"
#include "app/tuning/cost/phone.hpp"
#include "app/tuning/feel/readiness.hpp"
#include "app/tuning/sand/stand_in.hpp"
#include "presets/format/sand/format.hpp"

namespace sandsweep::tuning {
namespace {

// Counted in the shaders, and rounded up. A fetch of the solver's 64-bit state counts as two.
constexpr double kSolverFetches = 16;
constexpr double kLightingFetches = 30;
constexpr double kShadingFetches = 4;
constexpr int kSandDrawingPasses = 4;

class SandTuning final : public MediumTuning {
 public:
  [[nodiscard]] Gesture stand_in_take(const Preset& preset) const override { return stand_in_swipes(preset); }
  [[nodiscard]] int64_t settling_ticks() const override { return kTicksPerSecond; }
  [[nodiscard]] int64_t telling_tick(int64_t length) const override { return length; }
  [[nodiscard]] float curve_value(const Player& player) const override {
    return static_cast<float>(player.reveal().progress());
  }

  [[nodiscard]] double tool_radius(const Settings& settings) const override {
    constexpr int kSide = sand::kReferenceSide;
    const sand::Physics& physics = sand_of(settings).physics;
    return sand::Rules(physics, {kSide, kSide}, physics.tool).radius / (256.0 * kSide);
  }

  [[nodiscard]] std::optional<FingerMark> finger_mark(const Player& player, ImagePoint touch,
                                                      Size picture) const override {
    const sand::Rules rules(sand_of(player.settings()).physics, player.size(), player.tool());
    return FingerMark{touch.x * picture.width, touch.y * picture.height,
                      rules.radius / 256.0 * picture.width / player.size().width};
  }

  [[nodiscard]] double tick_ms(const Settings& /*settings*/) const override { return 0; }

  void add_cost(const Preset& preset, const Gesture& take, const JobControl& control,
                Budget& budget) const override {
    SandLoad& load = budget.load.emplace<SandLoad>();
    Player player(preset);
    player.queue(take);
    while (!player.finished()) {
      control.check();
      const int64_t before = player.bed().work().texels;
      player.run_to(player.tick() + 1);
      load.texels_by_tick.push_back(player.bed().work().texels - before);
    }
    const sand::Work& work = player.bed().work();
    const auto ticks = static_cast<double>(std::max<int64_t>(work.ticks, 1));
    load.passes = {static_cast<double>(work.passes) / ticks, static_cast<double>(work.most_passes)};
    load.texels = {static_cast<double>(work.texels) / ticks, static_cast<double>(work.most_texels)};

    // The texels of an average pass are those whose light is worked out again.
    const double relit = load.texels.mean / std::max(load.passes.mean, 1.0);
    const auto pixels = static_cast<double>(budget.picture.area());
    constexpr double kReadAndWritten = 2 * sand::ChangingPlanes::kBytesPerTexel;
    // Only their pixels are shaded again. Then all of the picture is copied.
    const double shaded = pixels * std::min(relit / static_cast<double>(preset.canvas().area()), 1.0);
    const double pixel_fetches = shaded * kShadingFetches + pixels;
    const double pixel_bytes = 4 * (pixel_fetches + shaded + pixels);
    budget.phone = {{gpu_ms(load.passes.mean, load.texels.mean * kSolverFetches),
                     gpu_ms(load.passes.worst, load.texels.worst * kSolverFetches)},
                    gpu_ms(kSandDrawingPasses, relit * kLightingFetches + pixel_fetches),
                    milliwatts((load.texels.mean + 2 * relit) * kReadAndWritten + pixel_bytes)};
  }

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
