#pragma once

#include "sim/core/state_hash.hpp"
#include "sim/sand/plane_source.hpp"
#include "sim/water/silt/suspension.hpp"
#include "sim/water/simulation.hpp"

namespace sandsweep::water {

// What a terrain needs to know of the silt's settings.
inline sand::Physics ground_of(const Physics& physics) {
  return {.model = 2, .floor_height = physics.silt.floor_height};
}

// The silt in a tank, and the prizes that it hides. It follows the water, and never moves it. Always:
// initial = bed + suspended + lost + spilled, where what is spilled has left by a drain or over the rim.
class Silt final : public sand::PlaneSource, public OnHeap {
 public:
  struct Checkpoint {
    Reveal reveal;
    sand::Ledger ledger;
    Suspension::State suspension;
    std::shared_ptr<const SiltBed::Heights> heights;  // Shared until they change.
  };

  // restart() must follow. Without `kernels` it takes the fastest.
  Silt(std::shared_ptr<const sand::Terrain> terrain, std::span<const Prize> prizes, const Physics& physics,
       const RevealSettings& reveal, const BedKernels* kernels = nullptr);
  Silt(const Silt&) = delete;
  Silt& operator=(const Silt&) = delete;
  ~Silt() override = default;

  // Each follows the same call of the water's.
  void restart(const Simulation& water);
  void step(const Simulation& water, bool skip);

  // If the water rests too, nothing will change until the time limit.
  [[nodiscard]] bool at_rest(int64_t tick) const;
  // How far from `tick` toward `wanted` a tank at rest may skip.
  [[nodiscard]] int64_t skippable(int64_t tick, int64_t wanted) const;

  [[nodiscard]] const Reveal& reveal() const { return reveal_; }
  [[nodiscard]] const sand::Ledger& ledger() const { return ledger_; }
  [[nodiscard]] const sand::Terrain& terrain() const { return *terrain_; }
  [[nodiscard]] const SiltBed& bed() const { return bed_; }
  [[nodiscard]] const Suspension& suspension() const { return suspension_; }
  Rect take_changed() { return bed_.take_changed(); }
  // The settled silt, as sand that lies loose and at rest.
  void read(const Rect& rect, sand::ChangingPlanes& planes) override;

  void add_to(StateHash& hash) const;
  // Of the ground, the painted silt and the masks.
  [[nodiscard]] uint64_t fingerprint() const;

  Checkpoint checkpoint();
  void restore(const Checkpoint& checkpoint);
  void forget_checkpoint() { kept_heights_.reset(); }
  // Writes a checkpoint of this tank, or reads one and checks that it could be one.
  void transfer(Archive& archive, Checkpoint& checkpoint, size_t particles, int64_t tick);

 private:
  [[nodiscard]] Reveal first_reveal() const { return {settings_, bed_.mask_texels()}; }
  void transfer_heights(Archive& archive, Checkpoint& checkpoint) const;

  std::shared_ptr<const sand::Terrain> terrain_;
  RevealSettings settings_;
  SiltBed bed_;
  Suspension suspension_;
  Reveal reveal_;
  sand::Ledger ledger_;

  std::shared_ptr<const SiltBed::Heights> kept_heights_;
  uint64_t kept_revision_ = 0;
};

}  // namespace sandsweep::water
