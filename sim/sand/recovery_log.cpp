#include "sim/sand/recovery_log.hpp"

#include <utility>

namespace sandsweep::sand {

RecoveryLog::RecoveryLog(Size canvas, bool excavated, std::unique_ptr<AsyncReader> reader)
    : reader_(std::move(reader)), planes_(canvas, excavated), next_planes_(canvas, excavated) {
  inputs_.reserve(kMostTicks);
}

ChangingPlanes& RecoveryLog::begin_at(const Planner& planner) {
  planner_ = planner;
  inputs_.clear();
  inputs_copied_ = 0;
  changed_ = {};
  return planes_;
}

bool RecoveryLog::make_room(int64_t first_awaited, bool wait) {
  // A tick is kept until its tally is in, since a replay would have to make that again.
  if (inputs_copied_ == 0 || inputs_[inputs_copied_ - 1].tick >= first_awaited ||
      !reader_->finish(next_planes_, wait && full())) {
    return !full();
  }
  planes_.copy(next_planes_, copied_, copied_.left, copied_.top);
  std::swap(planner_, next_planner_);
  inputs_.erase(inputs_.begin(), inputs_.begin() + static_cast<ptrdiff_t>(std::exchange(inputs_copied_, 0)));
  return true;
}

void RecoveryLog::record(const TickInput& input, const TileMask& changed, const Planner& planner) {
  inputs_.push_back(input);
  changed.for_each_rect(planes_.size(), [&](const Rect& rect) { changed_ = changed_.joined(rect); });
  if (inputs_copied_ == 0 && inputs_.size() >= kTicksBetweenCopies) start_copy(planner);
}

void RecoveryLog::start_copy(const Planner& planner) {
  inputs_copied_ = inputs_.size();
  next_planner_ = planner;
  copied_ = std::exchange(changed_, {});
  reader_->start(copied_);
}

void RecoveryLog::replay(Solver& solver, const Physics& physics, const RevealSettings& reveal,
                         int64_t first_awaited) {
  std::unique_ptr<AsyncReader> reader = solver.make_async_reader();
  solver.write(Rect::of(planes_.size()), planes_);
  Planner planner = planner_;
  const auto plan = std::make_unique<TickPlan>();
  int pending = 0;
  const auto discard_tallies = [&] {
    for (; pending > 0; --pending) solver.collect(true);
  };
  for (const TickInput& input : inputs_) {
    const bool awaited = input.tick >= first_awaited;
    if (awaited || pending == Solver::kMaxPendingTallies) discard_tallies();
    const Rules rules(physics, planes_.size(), input.tool, reveal);
    planner.plan(rules, input, *plan);
    solver.step(rules, *plan);
    if (!awaited) ++pending;
  }
  discard_tallies();

  // A copy that was on its way is lost, so it is made again.
  reader_ = std::move(reader);
  if (inputs_copied_ == 0) return;
  changed_ = changed_.joined(copied_);
  start_copy(planner);
}

}  // namespace sandsweep::sand
