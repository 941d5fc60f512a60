#include "app/tuning/medium_tuning.hpp"

#include "app/tuning/sand/tuning.hpp"
#include "app/tuning/water/tuning.hpp"

namespace sandsweep::tuning {

const MediumTuning& tuning_of(const Settings& settings) {
  return part_for<const MediumTuning>(settings, {&sand_tuning(), &water_tuning()});
}

}  // namespace sandsweep::tuning
