#pragma once

#include "app/runtime/medium.hpp"
#include "app/runtime/water/display.hpp"
#include "sim/water/silt/silt.hpp"

namespace sandsweep::water {

struct WaterState final : MediumState {
  static const WaterState& in(const MediumState& state) { return static_cast<const WaterState&>(state); }

  [[nodiscard]] int64_t tick() const override { return water.tick; }
  [[nodiscard]] const Reveal& reveal() const override { return silt.reveal; }
  [[nodiscard]] size_t bytes_beyond(const MediumState* earlier) const override;

  Simulation::Checkpoint water;
  // Version 1 saved none, so plain water comes back from a file without its rings.
  std::optional<Traces> traces;
  Silt::Checkpoint silt;  // Empty without silt.
};

// A tank of plain water, which hides nothing, and so has no progress and no events.
class WaterMedium : public Medium, public Liquid {
 public:
  WaterMedium(const Settings& settings, const Threads& threads);

  void step(const TouchTracker& tracker) override;
  void skip_to(int64_t tick) override;
  bool prepare(const DrawOptions& options, Size viewport) override {
    return display_->prepare(parameters_, options, viewport);
  }
  void draw(const DrawOptions& options, uint64_t revision) override {
    display_->draw(frame(revision), options);
  }
  [[nodiscard]] bool moves_with_time() const override { return display_->moves_with_time(); }

  void restart() override;
  [[nodiscard]] bool settings_use_gl() const override { return false; }
  bool set_settings(const Settings& settings) override;
  void show_prizes(std::span<const Prize> prizes) override;
  void move_to(Graphics& graphics, std::span<const Prize> prizes) override;

  [[nodiscard]] int64_t tick() const override { return simulation_->tick(); }
  [[nodiscard]] bool at_rest() const override { return simulation_->at_rest(); }
  [[nodiscard]] Size size() const override { return canvas_of(tank()); }
  [[nodiscard]] const Reveal& reveal() const override;
  void measure(Signals& signals) override { signals.water_speed = at_rest() ? 0 : mean_speed(); }
  std::optional<Footing> footing(const Sweep& sweep, DigTool tool) override;
  [[nodiscard]] float own_loudness() const override;
  [[nodiscard]] ImagePoint touch_at(ImagePoint point, double aspect, Aim aim) const override;

  Liquid* liquid() override { return this; }
  [[nodiscard]] Vec3 tank() const override { return parameters_.physics.tank; }
  [[nodiscard]] Particles particles() const override { return simulation_->particles(); }
  const Mesh& mesh() override { return mesher_.mesh(particles(), parameters_); }
  [[nodiscard]] int64_t particle_steps() const override { return simulation_->effort().particle_steps; }
  [[nodiscard]] double mean_speed() const override;

  uint64_t hash() override { return simulation_->hash(); }
  std::shared_ptr<const MediumState> save() override { return saved_water(); }
  void restore(const MediumState& state) override;
  void write(const MediumState& state, Archive& archive) const override;
  [[nodiscard]] std::shared_ptr<const MediumState> read(Archive& archive) const override;

 protected:
  // What lies in the water follows each of its changes.
  virtual void follow_step(const Simulation& /*water*/, bool /*skip*/) {}
  virtual void follow_restart(const Simulation& /*water*/) {}
  virtual void follow_restore(const WaterState& /*state*/) {}
  virtual void transfer(Archive& archive, WaterState& state) const;

  [[nodiscard]] const Parameters& parameters() const { return parameters_; }
  [[nodiscard]] const Simulation& water() const { return *simulation_; }
  [[nodiscard]] Frame frame(uint64_t revision) const {
    return {parameters_, particles(), tick(), revision, &traces_};
  }
  [[nodiscard]] std::shared_ptr<WaterState> saved_water() const;
  // Null without GL.
  [[nodiscard]] Display* display() const { return display_.get(); }
  void set_display(std::unique_ptr<Display> display) { display_ = std::move(display); }
  // Until a restart or a restore, it will not step.
  void tear() { torn_ = true; }

 private:
  template <typename Change>
  void change(const Change& apply);

  Parameters parameters_;
  Threads threads_;
  std::unique_ptr<Simulation> simulation_;
  Traces traces_;
  bool torn_ = false;
  Mesher mesher_;
  std::unique_ptr<Display> display_;
};

}  // namespace sandsweep::water
