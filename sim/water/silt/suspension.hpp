#pragma once

#include "sim/sand/ledger.hpp"
#include "sim/water/float4.hpp"
#include "sim/water/particles.hpp"
#include "sim/water/silt/bed.hpp"
#include "sim/water/turnover.hpp"

namespace sandsweep::water {

// The silt that is off the bed, and its trade with the bed. Amounts are whole numbers, in the ledger's units.
// Floats only decide how much moves, and are summed in the particles' order.
class Suspension {
 public:
  struct State {
    HeapVector<int64_t> loads;    // For each particle.
    HeapVector<int64_t> falling;  // For each node: what has been dropped, and has yet to land.

    [[nodiscard]] int64_t mass() const;
  };

  // Silt changes hands only this often, which halves its cost. The water carries it on every tick.
  static constexpr int kTradeTicks = 2;
  static bool trades_in(int64_t tick) { return tick % kTradeTicks == 0; }

  Suspension(const Physics& physics, const Cells& cells, Size canvas);

  void restart(size_t particles);
  void restore(const State& state);
  // After the water's step from `tick`. Unless it is `moving`, nothing is lifted.
  void step(const Particles& particles, const Turnover& turnover, bool moving, int64_t tick, SiltBed& bed,
            sand::Ledger& ledger);
  // Does away with all but this share of it, and returns how much went.
  int64_t thin_out(int kept, int out_of);

  // For each cell, whether the water over it is clear enough to see through. It lasts until the next call.
  std::span<const uint8_t> find_clear(const Particles& particles);

  [[nodiscard]] const State& state() const { return state_; }
  [[nodiscard]] int64_t mass() const { return mass_; }
  // Lately, in a tick.
  [[nodiscard]] int64_t lifted() const { return lifted_ / kTradeTicks; }

 private:
  // What the particles near the bed do there.
  struct Node {
    // Their weight, their squared speed, and their heading at twice its angle. All are weighted.
    Float4 flow;
    float room = 0;  // Their weight, less as they fill.
    uint16_t rate = 0;
    int64_t moved = 0;  // Lifted or landed, in the cells round it.
  };

  [[nodiscard]] float room_in(int64_t load) const;
  [[nodiscard]] float nearness(float height) const;
  void survey(const Particles& particles);
  void scour(int64_t tick, SiltBed& bed);
  void take_up(const Particles& particles);
  int64_t drop(const Particles& particles);
  void mix(const Particles& particles, int64_t tick);
  void land(SiltBed& bed);
  int64_t land_dregs(SiltBed& bed);
  // Calls move(column, row, rates, first node) for each cell with a rate over `least`, and charges what that
  // returns to its nodes, by their rates.
  template <typename Move>
  void for_each_busy_cell(uint16_t least, const Move& move);

  const Cells& cells_;
  float spacing_;
  float per_capacity_;
  float drive_;  // The rate for a squared speed of 1.
  uint16_t resistance_;
  float per_calm2_;  // One over the squared speed at which nothing settles.
  float settling_;   // The share of a load that still water drops in a trade.
  int64_t least_drop_;
  int64_t survives_;  // Out of 65536.
  int64_t mixing_;    // Likewise: the share of their difference that neighbours trade.
  float hiding_;      // The load over one cell that hides it.

  State state_;
  int64_t mass_ = 0;
  int64_t lifted_ = 0;

  HeapVector<Node> nodes_;
  HeapVector<Cells::Footprint> footprints_;  // For each particle.
  HeapVector<float> shares_;                 // For each node.
  HeapVector<uint32_t> last_met_;
  HeapVector<uint8_t> clear_;
};

}  // namespace sandsweep::water
