#pragma once

#include <vector>

#include "app/tuning/medium_tuning.hpp"

// What comparing, costing and filming need to know about a take.
namespace sandsweep::tuning {

inline Gesture stand_in_take(const Preset& preset) {
  return tuning_of(preset.settings).stand_in_take(preset);
}

// When the last finger has lifted and the water's duration is over. Sand may take a little longer to rest.
int64_t nominal_length(const Settings& settings, const Gesture& take);

std::vector<FingerMark> finger_marks(const Player& player, Size picture);

}  // namespace sandsweep::tuning
