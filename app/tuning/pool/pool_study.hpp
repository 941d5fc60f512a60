#pragma once

#include <functional>

#include "app/tuning/pool/reading.hpp"

namespace sandsweep::tuning {

// Gets a prize with its new reading, and when solving, its new fit. Calls come one at a time, from any of the
// job's threads.
using PrizeDone = std::function<void(const PoolEntry& entry)>;

// Measures the prizes that have no current reading, and moves none. Throws InputError, and Cancelled.
Pool study_pool(const Preset& banner, Pool pool, const Thumb& thumb, JobControl& control,
                const PrizeDone& done = {});

}  // namespace sandsweep::tuning
