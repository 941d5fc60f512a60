#pragma once

#include "sim/core/archive.hpp"
#include "sim/core/heap.hpp"
#include "sim/sand/changing_planes.hpp"
#include "sim/sand/rules.hpp"
#include "sim/sand/tick_plan.hpp"

namespace sandsweep::sand {

// The input of every tick that had work, since tick 0. That takes far fewer bytes than the planes which it
// led to. It gives up on a dig that would be slow to replay, and never allocates after it is made.
class Journal {
 public:
  Journal();

  void restart();
  void give_up() { whole_ = false; }
  // After each step of the solver.
  void record(const TickInput& input, const TickPlan& plan);
  [[nodiscard]] bool whole() const { return whole_; }

  // Its ticks lie before `end`.
  void transfer(Archive& archive, int64_t end, bool excavated);
  // What it makes of `terrain`. Throws ArchiveError if that is more work than any journal is kept for.
  ChangingPlanes replay(const std::shared_ptr<const Terrain>& terrain, const Physics& physics,
                        const RevealSettings& reveal);

 private:
  // One for each sweep, or for a tick with none.
  struct Entry {
    int64_t tick = 0;
    Sweep sweep{};
    DigTool tool = DigTool::kSoftBrush;
    uint8_t gust_stage = 0;
    uint8_t sweeps_left = 0;  // In its tick, counting its own.
  };

  HeapVector<Entry> entries_;
  int64_t texels_ = 0;  // That each tick may have changed, added up.
  bool whole_ = true;
};

}  // namespace sandsweep::sand
