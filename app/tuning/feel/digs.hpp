#pragma once

#include "app/tuning/feel/dig_runner.hpp"

namespace sandsweep::feel {

// The range of JobControl::done that one part of a job fills.
struct ProgressRange {
  double from = 0;
  double to = 1;
};

// Players `first` onward, of one style and seed.
std::vector<PlayerId> players(Style style, uint32_t seed, int count, int first = 0);

// One dig for each player, in their order, on the control's threads. Throws Cancelled.
std::vector<Dig> dig_all(const Preset& preset, std::span<const PlayerId> ids, JobControl& control,
                         ProgressRange range = {}, int patience = kPatience);

}  // namespace sandsweep::feel
