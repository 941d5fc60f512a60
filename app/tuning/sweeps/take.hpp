#pragma once

#include <vector>

#include "app/runtime/player.hpp"

// What comparing, costing and filming need to know about a take.
namespace sandsweep::tuning {

// For a pile that nobody has brushed yet: swipes across its prize, or across the sand if it has none.
// Water needs no touch, and gets none.
Gesture stand_in_take(const Preset& preset);
inline constexpr int kStandInSwipes = 4;

// When the last finger has lifted and the water's duration is over. Sand may take a little longer to rest.
int64_t nominal_length(const Settings& settings, const Gesture& take);

// In pixels from the picture's top left.
struct FingerMark {
  double x = 0;
  double y = 0;
  double radius = 0;
};
std::vector<FingerMark> finger_marks(const Player& player, Size picture);

}  // namespace sandsweep::tuning
