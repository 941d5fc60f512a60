#pragma once

#include <memory>

#include "app/runtime/medium.hpp"

namespace sandsweep {

class SandMedium final : public Medium {
 public:
  SandMedium(const Preset& preset, Backend backend, Graphics* graphics);

  bool ready(bool wait) override { return simulation_.ready(wait); }
  void step(const TouchTracker& tracker) override {
    simulation_.step(tracker.sweeps(), tracker.tool(), tracker.skips());
  }
  void skip_to(int64_t tick) override { simulation_.skip_to(tick); }
  void collect(bool wait) override { simulation_.collect(wait); }
  void draw(const DrawOptions& options, uint64_t revision) override;

  void restart() override { simulation_.restart(); }
  bool set_settings(const Settings& settings) override;
  bool set_masks(std::span<const Prize> prizes) override;
  void show_prizes(std::span<const Prize> prizes) override;
  void move_to(Graphics& graphics, std::span<const Prize> prizes) override;

  [[nodiscard]] int64_t tick() const override { return simulation_.tick(); }
  [[nodiscard]] bool at_rest() const override { return simulation_.at_rest(); }
  [[nodiscard]] bool up_to_date() const override { return simulation_.up_to_date(); }
  [[nodiscard]] Size size() const override { return simulation_.rules().canvas; }
  [[nodiscard]] const Reveal& reveal() const override { return simulation_.reveal(); }

  uint64_t hash() override { return simulation_.hash(); }
  void save(Checkpoint& checkpoint) override { checkpoint.sand = simulation_.checkpoint(); }
  void restore(const Checkpoint& checkpoint) override { simulation_.restore(checkpoint.sand); }
  [[nodiscard]] uint64_t fingerprint() const override { return simulation_.fingerprint(); }
  void transfer(Archive& archive, Checkpoint& checkpoint) const override {
    simulation_.transfer(archive, checkpoint.sand);
  }

  sand::Simulation& simulation() { return simulation_; }
  // Makes room for field(), which otherwise its first call does.
  void prepare_field();
  const Grid<uint16_t>& field(std::span<const Rect>& changed);

 private:
  void note_changes();

  Backend backend_;
  sand::Physics physics_;
  sand::Look look_;
  RevealSettings reveal_;
  sand::Simulation simulation_;
  std::unique_ptr<SandDisplay> display_;
  TileMask undrawn_;

  Grid<uint16_t> field_;
  TileMask stale_in_field_;
  std::vector<Rect> field_changes_;
};

}  // namespace sandsweep
