#include "app/tuning/medium_tuning.hpp"

#include "app/tuning/hidden_prizes.hpp"
#include "app/tuning/pool/banner_warnings.hpp"
#include "app/tuning/sand/tuning.hpp"
#include "app/tuning/water/tuning.hpp"

namespace sandsweep::tuning {

const MediumTuning& tuning_of(const Settings& settings) {
  return part_for<const MediumTuning>(settings, {&sand_tuning(), &water_tuning(settings)});
}

Warnings export_warnings(const Preset& preset, const PrizeTags& tags) {
  // Its pile is never dug as it stands, with no prize.
  if (preset.banner) return giveaway_warnings(preset);
  Warnings warnings = tuning_of(preset.settings).export_warnings(preset);
  for (Message& hidden : hidden_prizes(preset, tags)) warnings.push_back(std::move(hidden));
  return warnings;
}

}  // namespace sandsweep::tuning
