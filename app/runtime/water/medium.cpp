#include "app/runtime/water/medium.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>

#include "app/runtime/include/sandsweep.h"
#include "app/runtime/water/display.hpp"
#include "presets/format/water/format.hpp"
#include "sim/core/archive.hpp"
#include "sim/water/projection.hpp"
#include "sim/water/simulation.hpp"

namespace sandsweep::water {
namespace {

// Water hides nothing, so it has no progress and no events.
const Reveal kNothingToReveal;

struct WaterState final : MediumState {
  explicit WaterState(Simulation::Checkpoint saved) : checkpoint(std::move(saved)) {}

  static const Simulation::Checkpoint& in(const MediumState& state) {
    return static_cast<const WaterState&>(state).checkpoint;
  }

  [[nodiscard]] int64_t tick() const override { return checkpoint.tick; }
  [[nodiscard]] const Reveal& reveal() const override { return kNothingToReveal; }
  [[nodiscard]] size_t bytes_beyond(const MediumState* /*earlier*/) const override {
    return sizeof *this + std::span(checkpoint.values).size_bytes() +
           std::span(checkpoint.counters).size_bytes();
  }

  Simulation::Checkpoint checkpoint;
};

// The simulation checks what the numbers mean when it restores them.
void transfer(Archive& archive, Simulation::Checkpoint& tank) {
  archive.number(tank.tick, 0, kMaxTick);
  archive.length(tank.counters);
  for (int64_t& counter : tank.counters) archive.number(counter, INT64_MIN, INT64_MAX);
  archive.length(tank.values);
  for (float& value : tank.values) {
    int32_t bits = 0;
    std::memcpy(&bits, &value, sizeof bits);
    archive.number(bits, INT32_MIN, INT32_MAX);
    std::memcpy(&value, &bits, sizeof bits);
  }
}

class WaterMedium final : public Medium, public Liquid {
 public:
  WaterMedium(const Preset& preset, Graphics* graphics, const Threads& threads)
      : parameters_(water_of(preset.settings)),
        threads_(threads),
        simulation_(std::make_unique<Simulation>(parameters_.physics, threads)) {
    if (graphics != nullptr) move_to(*graphics, preset.prizes);
  }

  void step(const TouchTracker& tracker) override {
    if (torn_) throw std::bad_alloc();
    change([&](Simulation& water) { water.step(tracker.sweeps(), tracker.tilt()); });
  }
  void skip_to(int64_t tick) override { simulation_->skip_to(tick); }
  bool prepare(const DrawOptions& options, Size viewport) override {
    return display_->prepare(parameters_, options, viewport);
  }
  void draw(const DrawOptions& options, uint64_t revision) override {
    display_->draw(parameters_, particles(), tick(), revision, options);
  }

  [[nodiscard]] bool moves_with_time() const override { return display_->moves_with_time(); }

  void restart() override {
    change([](Simulation& water) { water.restart(); });
  }

  [[nodiscard]] bool settings_use_gl() const override { return false; }
  bool set_settings(const Settings& settings) override {
    const Parameters& wanted = water_of(settings);
    const bool changed = wanted.physics != parameters_.physics;
    if (changed) simulation_ = std::make_unique<Simulation>(wanted.physics, threads_);
    torn_ = torn_ && !changed;
    parameters_ = wanted;
    return changed;
  }

  void show_prizes(std::span<const Prize> prizes) override {
    if (display_) display_->set_prizes(prizes);
  }

  void move_to(Graphics& graphics, std::span<const Prize> prizes) override {
    std::unique_ptr<Display> display = make_display(graphics);
    display->set_prizes(prizes);
    display_ = std::move(display);
  }

  [[nodiscard]] int64_t tick() const override { return simulation_->tick(); }
  [[nodiscard]] bool at_rest() const override { return simulation_->at_rest(); }
  [[nodiscard]] Size size() const override { return canvas_of(tank()); }
  [[nodiscard]] const Reveal& reveal() const override { return kNothingToReveal; }
  void measure(Signals& signals) override { signals.water_speed = at_rest() ? 0 : mean_speed(); }
  std::optional<Footing> footing(const Sweep& /*sweep*/, DigTool /*tool*/) override {
    return Footing{.loudness = 0.6F, .pitch = 0.8F};
  }
  [[nodiscard]] float own_loudness() const override {
    // In metres a second. Water that has settled still shivers at under the first.
    constexpr double kCalm = 0.03;
    constexpr double kRushing = 1.2;
    return static_cast<float>(std::sqrt(std::clamp((mean_speed() - kCalm) / kRushing, 0.0, 1.0)));
  }

  [[nodiscard]] ImagePoint touch_at(ImagePoint point, double aspect, Aim aim) const override {
    const Camera& camera = parameters_.look.camera;
    if (camera.viewpoint == Viewpoint::kTop) return point;
    const Projection view(camera, tank(), aspect);
    const double level = surface_level(particles().y, tank());
    return aim == Aim::kLevel ? view.touch_at(point, level)
                              : view.touch_on(point, level, particles(), parameters_.physics.spacing);
  }

  Liquid* liquid() override { return this; }
  [[nodiscard]] Vec3 tank() const override { return parameters_.physics.tank; }
  [[nodiscard]] Particles particles() const override { return simulation_->particles(); }
  const Mesh& mesh() override { return mesher_.mesh(particles(), parameters_); }
  [[nodiscard]] int64_t particle_steps() const override { return simulation_->effort().particle_steps; }

  [[nodiscard]] double mean_speed() const override {
    const Particles all = particles();
    double sum = 0;
    for (size_t i = 0; i < all.size(); ++i) sum += length({all.vx[i], all.vy[i], all.vz[i]});
    return all.size() == 0 ? 0 : sum / static_cast<double>(all.size());
  }

  uint64_t hash() override { return simulation_->hash(); }
  std::shared_ptr<const MediumState> save() override {
    return std::make_shared<WaterState>(simulation_->checkpoint());
  }
  void restore(const MediumState& state) override {
    change([&](Simulation& water) { water.restore(WaterState::in(state)); });
  }

  void write(const MediumState& state, Archive& archive) const override {
    Simulation::Checkpoint copy = WaterState::in(state);
    transfer(archive, copy);
  }

  [[nodiscard]] std::shared_ptr<const MediumState> read(Archive& archive) const override {
    Simulation::Checkpoint checkpoint;
    transfer(archive, checkpoint);
    return std::make_shared<WaterState>(std::move(checkpoint));
  }

 private:
  // Memory that runs out midway leaves the solver's arrays at odds with each other, so it is then replaced.
  template <typename Change>
  void change(const Change& apply) {
    std::unique_ptr<Simulation> fresh =
        torn_ ? std::make_unique<Simulation>(parameters_.physics, threads_) : nullptr;
    try {
      apply(fresh ? *fresh : *simulation_);
    } catch (const std::bad_alloc&) {
      torn_ = true;
      throw;
    }
    if (fresh) simulation_ = std::move(fresh);
    torn_ = false;
  }

  Parameters parameters_;
  Threads threads_;
  std::unique_ptr<Simulation> simulation_;
  bool torn_ = false;
  Mesher mesher_;
  std::unique_ptr<Display> display_;
};

constexpr View kViews[] = {View::kShaded, View::kDensity, View::kPressure, View::kSpeed};

}  // namespace

constexpr MediumKind kKind{
    .id = SANDSWEEP_KIND_WATER,
    .views = kViews,
    .has_bed = false,
    .has_liquid = true,
    .has_gpu_solver = false,
    .feels_tilt = true,
    .costly_ticks = true,
    .begin_groundwork = nullptr,
    .make = [](const Preset& preset, Backend /*backend*/, Graphics* graphics, const Threads& threads,
               const Groundwork* /*groundwork*/) -> std::unique_ptr<Medium> {
      return std::make_unique<WaterMedium>(preset, graphics, threads);
    },
    .duration = [](const Settings& settings) { return last_tick(water_of(settings).physics); },
    .make_cheapest = [](Settings& /*settings*/) {}};

}  // namespace sandsweep::water
