#pragma once

#include "app/tuning/feel/digs.hpp"
#include "app/tuning/feel/knobs.hpp"

namespace sandsweep::feel {

// How long the median typical player should take to complete.
struct Target {
  Unit unit = Unit::kSwipes;
  double amount = 8;

  bool operator==(const Target&) const = default;
};

// About what a swipe and the pause after it come to.
double one_swipe(Unit unit, const Thumb& thumb);

struct Solution {
  std::vector<Change> changes;  // If the target was not reached, these come nearest to it.
  bool reached = false;
  // What typical players took with the changes, at full size. Infinite if most did not finish.
  double swipes = 0;
  double seconds = 0;
  double finished = 0;
};

// Finds the least change to the unlocked knobs that meets the target. Throws InputError with no pile, and
// Cancelled.
Solution solve(const Preset& preset, const Target& target, Locks locks, JobControl& control,
               const Thumb& thumb = {});

}  // namespace sandsweep::feel
