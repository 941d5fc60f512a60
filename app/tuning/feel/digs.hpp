#pragma once

#include "app/tuning/feel/dig_runner.hpp"

namespace sandsweep::feel {

// The range of JobControl::done that one part of a job fills.
struct ProgressRange {
  double from = 0;
  double to = 1;
};

// Players `first` onward, of one style and seed.
std::vector<PlayerId> players(Style style, uint32_t seed, int count, int first = 0, const Thumb& thumb = {});

// One dig for each player, in their order, on the control's threads. Throws Cancelled.
std::vector<Dig> dig_all(const Preset& preset, std::span<const PlayerId> ids, JobControl& control,
                         ProgressRange range = {}, int patience = kPatience);
// The same for a job that shares out its threads and counts its progress itself. `dug` is called after each.
std::vector<Dig> dig_with(int threads, const Preset& preset, std::span<const PlayerId> ids,
                          const JobControl& control, int patience = kPatience,
                          const std::function<void()>& dug = {});

}  // namespace sandsweep::feel
