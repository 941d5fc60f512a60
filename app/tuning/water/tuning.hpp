#pragma once

#include "app/tuning/medium_tuning.hpp"

namespace sandsweep::tuning {

const MediumTuning& water_tuning(const Settings& settings);

}  // namespace sandsweep::tuning
