#pragma once

#include <memory>

#include "sim/core/heap.hpp"
#include "sim/sand/planner.hpp"
#include "sim/sand/solver.hpp"

namespace sandsweep::sand {

// What it takes to rebuild a solver whose memory may vanish at any moment: a copy of its planes, and the
// input of each tick since. It renews the copy in the background, and never allocates while it does.
class RecoveryLog : public OnHeap {
 public:
  static constexpr size_t kTicksBetweenCopies = 120;
  static constexpr size_t kMostTicks = 3 * kTicksBetweenCopies;

  RecoveryLog(Size canvas, bool excavated, std::unique_ptr<AsyncReader> reader);

  // Forgets the past. The caller fills the returned planes with what the solver now holds.
  ChangingPlanes& begin_at(const Planner& planner);
  [[nodiscard]] bool full() const { return inputs_.size() == kMostTicks; }
  // False if it is full until a copy arrives. `first_awaited` is the oldest tick whose tally is still to
  // come.
  bool make_room(int64_t first_awaited, bool wait);
  // After each step of the solver.
  void record(const TickInput& input, const TileMask& changed, const Planner& planner);
  // Brings a new solver to the present, with the tallies from `first_awaited` on left to collect.
  void replay(Solver& solver, const Physics& physics, const RevealSettings& reveal, int64_t first_awaited);

 private:
  void start_copy(const Planner& planner);

  std::unique_ptr<AsyncReader> reader_;
  ChangingPlanes planes_;
  Planner planner_;
  HeapVector<TickInput> inputs_;
  Rect changed_;  // Since the last copy began.

  // The copy that is on its way. It is kept apart until it is known to be whole.
  size_t inputs_copied_ = 0;
  Rect copied_;
  ChangingPlanes next_planes_;
  Planner next_planner_;
};

}  // namespace sandsweep::sand
