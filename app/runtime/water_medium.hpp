#pragma once

#include <memory>

#include "app/runtime/medium.hpp"
#include "sim/water/surface/mesher.hpp"

namespace sandsweep {

class WaterMedium final : public Medium {
 public:
  WaterMedium(const Preset& preset, Graphics* graphics, int threads);

  void step(const TouchTracker& tracker) override { simulation_->step(tracker.sweeps(), tracker.tilt()); }
  void skip_to(int64_t tick) override { simulation_->skip_to(tick); }
  void draw(const DrawOptions& options, uint64_t revision) override;

  void restart() override { simulation_->restart(); }
  bool set_settings(const Settings& settings) override;
  void show_prizes(std::span<const Prize> prizes) override;
  void move_to(Graphics& graphics, std::span<const Prize> prizes) override;

  [[nodiscard]] int64_t tick() const override { return simulation_->tick(); }
  [[nodiscard]] bool at_rest() const override { return simulation_->at_rest(); }
  [[nodiscard]] Size size() const override { return water::canvas_of(scene_.physics.tank); }
  // Water hides nothing, so it has no progress and no events.
  [[nodiscard]] const Reveal& reveal() const override { return nothing_to_reveal_; }

  uint64_t hash() override { return simulation_->hash(); }
  void save(Checkpoint& checkpoint) override { checkpoint.water = simulation_->checkpoint(); }
  void restore(const Checkpoint& checkpoint) override { simulation_->restore(checkpoint.water.value()); }
  void transfer(Archive& archive, Checkpoint& checkpoint) const override;

  [[nodiscard]] water::Particles particles() const { return simulation_->particles(); }
  const water::Mesh& mesh() { return mesher_.mesh(particles(), scene_); }

 private:
  water::Scene scene_;
  int threads_;
  std::unique_ptr<water::Simulation> simulation_;
  water::Mesher mesher_;
  std::unique_ptr<WaterDisplay> display_;
  Reveal nothing_to_reveal_;
};

}  // namespace sandsweep
