#pragma once

#include <span>

#include "sim/core/heap.hpp"
#include "sim/sand/changing_planes.hpp"
#include "sim/sand/tick_plan.hpp"

namespace sandsweep {
class Archive;
}

namespace sandsweep::sand {

// Works out from the touches alone where sand can be moving or slumping. A solver on the GPU therefore
// needs no readback to find its work, and both solvers come to rest on the same tick.
class Planner {
 public:
  Planner();

  void plan(const Rules& rules, const TickInput& input, TickPlan& plan);
  [[nodiscard]] bool idle() const { return throws_.empty(); }

  void transfer(Archive& archive, const Rules& rules);
  // No sand moves or slumps where the plans would not look for it.
  [[nodiscard]] bool accounts_for(const ChangingPlanes& planes, const Rules& rules) const;

 private:
  // Bounds the sand that one contact threw. Flow never blends velocities, it only picks between them,
  // so every moving texel lies in the box, and the range, of the throw that its velocity came from.
  struct ThrowBounds {
    Rect box;
    Rect loosened;                           // By the brush itself.
    int loosened_ticks = kBrushedTicks + 1;  // One of them is spent held.
    VelocityRange velocity;
    bool flying = true;
    bool chips = false;   // The pick threw it.
    int loose_ticks = 0;  // Left, once it has landed.
  };

  // False once a blower that is held still has run out of air.
  bool has_puff(const Sweep& sweep, bool& counted);
  void add_throw(const Rules& rules, const Rect& box, const Rect& loosened, const VelocityRange& velocity);
  static void add_loose(const ThrowBounds& thrown, const Rules& rules, bool with_brushed, TileMask& tiles);
  void plan_gust(const Rules& rules, int stage, TickPlan& plan);
  static void fly(ThrowBounds& thrown, const Rules& rules, TickPlan& plan);

  HeapVector<ThrowBounds> throws_;
  int still_puffs_ = 0;  // The ticks for which the blower has blown without moving.
  bool trusted_ = true;
};

}  // namespace sandsweep::sand
