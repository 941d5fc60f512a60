#pragma once

#include "app/tuning/cost/medium_cost.hpp"

namespace sandsweep::tuning {

const MediumCost& sand_cost();

}  // namespace sandsweep::tuning
