#pragma once

#include "presets/format/sand/strata.hpp"

namespace sandsweep {

// Something that a stratum can start from.
struct ReadyMaterial {
  const char* name;
  sand::StratumSettings settings;
};

// Softest first.
std::span<const ReadyMaterial> ready_materials();
// The one that has this stratum's colour, or null.
const ReadyMaterial* material_like(const sand::StratumSettings& stratum);

}  // namespace sandsweep
