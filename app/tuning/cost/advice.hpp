#pragma once

#include "app/tuning/cost/budget.hpp"

namespace sandsweep::tuning {

struct Advice {
  Message change;
  Figures cost;  // After it.
  bool fits = false;
};

// Tries each saving on a preset whose `budget` this is. Returns those that bring it nearer to its targets,
// best first, and nothing if it fits. If none is enough, the first is the best of them taken further. Throws
// Cancelled.
std::vector<Advice> advise(const Preset& preset, const Gesture& take, const PhoneSetup& phone,
                           const Budget& budget, const JobControl& control = {});

// As in "GPU 5.1 ms of 4, memory 30.2 MiB of 24". It names only the figures of `budget` that are too high.
Message excess_of(const Budget& budget);
// As in "what helps most is a smaller brush, with which it fits".
Message verdict_of(const Advice& advice, const Budget& budget);

// One warning if the preset is over budget on the reference phone, with the change that helps most.
Warnings budget_warnings(const Preset& preset);

}  // namespace sandsweep::tuning
