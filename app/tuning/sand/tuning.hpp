#pragma once

#include "app/tuning/medium_tuning.hpp"

namespace sandsweep::tuning {

const MediumTuning& sand_tuning();

}  // namespace sandsweep::tuning
