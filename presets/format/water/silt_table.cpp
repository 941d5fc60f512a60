#include "presets/format/water/format.hpp"

namespace sandsweep::water {
namespace {

template <auto kMember>
SettingValue silt(Settings& settings) {
  return value_of(water_of(settings).physics.silt.*kMember);
}

constexpr SettingGroup kSilt{Panel::kTuning, SettingGroup::Style::kOpen, "Silt", true};

constexpr Setting<Settings> kSiltSettings[] = {
    {{"silt.bite", "Bite", "thickness", 0.1, 40,
      "The thickness that water at 0.5 m/s lifts in a second. Twice the speed lifts four times as much."},
     silt<&SiltPhysics::bite>,
     &kSilt},
    {{"silt.loss", "Loss", "kept", 0, 1,
      "The share of lifted silt that survives landing. Lower clears sooner; at 1 none is lost."},
     silt<&SiltPhysics::loss>,
     &kSilt},
    {{"silt.threshold", "Lifts above", "m/s", 0.05, 2,
      "Slower water lifts nothing. Water that is twice as fast drops nothing."},
     silt<&SiltPhysics::threshold>,
     &kSilt},
    {{"silt.settling", "Sinking", "per s", 0.2, 20, "How quickly calm water drops its silt."},
     silt<&SiltPhysics::settling>,
     &kSilt},
    {{"silt.capacity", "Capacity", "thickness", 0.05, 20,
      "How much silt 5 cm of water can hold. Water lifts less as it fills."},
     silt<&SiltPhysics::capacity>,
     &kSilt},
    {{"silt.hiding", "Hides above", "thickness", 0.01, 4,
      "A prize does not count as showing while the water over it holds this much silt."},
     silt<&SiltPhysics::hiding>,
     &kSilt},
    {{"silt.mixing", "Mixing", "", 0, 1, "How quickly a cloud spreads through the water round it."},
     silt<&SiltPhysics::mixing>,
     &kSilt},
    {{"silt.streaks", "Streaks", "", 0, 1, "How unevenly the bed gives way, in streaks along the flow."},
     silt<&SiltPhysics::streaks>,
     &kSilt},
    {{"silt.seed", "Seed", "", 0, 999'999'999, "Picks the streaks. The same seed always plays the same."},
     silt<&SiltPhysics::seed>,
     &kSilt},
    {{"floor.height", "Floor height", "thickness", 0, 4,
      "The thickness that white in the floor's picture stands for."},
     silt<&SiltPhysics::floor_height>,
     &kSilt},
};

}  // namespace

std::span<const Setting<Settings>> silt_table() { return kSiltSettings; }

}  // namespace sandsweep::water
