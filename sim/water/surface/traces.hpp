#pragma once

#include <array>
#include <optional>

#include "sim/core/archive.hpp"
#include "sim/water/simulation.hpp"

namespace sandsweep::water {

// What the water has lately been through. Rings, foam and the curls of clouds are drawn from this and the
// tick, and no solver reads it. It is the same whether ticks at rest are stepped or skipped.
class Traces {
 public:
  static constexpr int kRingTicks = 54;
  static constexpr int kFrothTicks = 75;
  // Each of a particle's two origins is renewed this often, in turn.
  static constexpr int kDriftTicks = 96;
  static constexpr int kSoakedSide = 48;
  static constexpr int kSpotSpan = 65535;

  // A place on the floor, from 0 to kSpotSpan each way.
  struct Spot {
    uint16_t x = 0;
    uint16_t z = 0;
  };

  // One particle's.
  struct Rider {
    std::array<Spot, 2> origins{};  // Where it was a little while ago.
    uint16_t salt = 0;              // Tells it from its neighbours for as long as it lives.
    uint8_t froth = 0;              // Ticks until its bubbles are gone.
  };

  // Where a ring of ripples started.
  struct Ring {
    int64_t tick = -kRingTicks;
    Spot at;
    uint8_t strength = 0;
    bool joined = false;  // The same finger made the one before, and left a wake between them.
  };

  void restart(const Simulation& water);
  // After a step of the water, with its sweeps.
  void note(const Simulation& water, std::span<const Sweep> sweeps);
  // After the water has skipped from this tick.
  void note_skip(const Simulation& water, int64_t from);
  // Reading needs the number of particles.
  void transfer(Archive& archive, size_t particles, int64_t now);

  // Where a stream comes down on the water.
  [[nodiscard]] static Vec3 landing_of(const Stream& stream, const Physics& physics, size_t particles);

  HeapVector<Rider> riders;
  std::array<Ring, 32> rings{};
  size_t next_ring = 0;
  HeapVector<Stream> streams;  // That ran in the last tick.
  std::optional<Spot> finger;  // The oldest that is down, if it is over the tank.
  // Where water has ever been. It is a square, whatever the tank's shape.
  std::array<uint8_t, size_t{kSoakedSide} * kSoakedSide> soaked{};
  int64_t first_touch = -1;

 private:
  void renew_origins(const Simulation& water, size_t which, size_t first);
  void soak(const Simulation& water);
  void note_rings(const Simulation& water, std::span<const Sweep> sweeps);
};

}  // namespace sandsweep::water
