#pragma once

#include "app/tuning/pool/pool_study.hpp"

namespace sandsweep::tuning {

struct PoolSolution {
  std::vector<feel::Change> changes;  // To the bite and radius that all prizes share.
  Preset banner;                      // With those, and with the rarities' new depths.
  Pool pool;
  size_t redone = 0;  // How many prizes were not already solved.
};

// Whoever keeps the prizes of a cancelled job must keep its changes too, since they were solved under them.
struct SolveListener {
  std::function<void(std::span<const feel::Change>)> changed{};  // At most once, before any prize.
  PrizeDone done{};
};

// Brings each prize that is not already solved to its rarity's target, by its fit's depth, and then by its
// `complete` and `scale`. One whose rarity has no target is only measured. Throws InputError, and Cancelled.
PoolSolution solve_pool(const Preset& banner, const Pool& pool, const Thumb& thumb, feel::Locks locks,
                        JobControl& control, const SolveListener& listener = {});

// Sets each rarity's depth to the median of its prizes'. solve_pool() ends with this. No reading depends on
// it.
void take_median_depths(const Pool& pool, BannerRules& rules);

}  // namespace sandsweep::tuning
