#pragma once

#include <vector>

#include "presets/format/sand/format.hpp"

namespace sandsweep::sand {

// All that is set for one stratum.
struct StratumSettings {
  Stratum physics;
  Material look;

  bool operator==(const StratumSettings&) const = default;
};

// Bottom first. The lowest is the scene's own sand, so there is always one.
std::vector<StratumSettings> strata_of(const Parameters& parameters);
// From 1 to kMaxStrata.
void set_strata(Parameters& parameters, std::span<const StratumSettings> strata);

// It is empty in model 1. A new stratum starts as a soft copy of the lowest.
const SettingList& strata_list();

}  // namespace sandsweep::sand
