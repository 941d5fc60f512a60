#pragma once

#include "app/tuning/pool/reading.hpp"

namespace sandsweep::tuning {

// The least change to the banner's bite and radius that lets its prizes' fits span the rarities' targets, or
// come nearest to that. Nothing if they do already. Throws Cancelled.
std::vector<feel::Change> tools_for_pool(const Preset& banner, const Pool& pool, const Thumb& thumb,
                                         feel::Locks locks, const JobControl& control);

}  // namespace sandsweep::tuning
