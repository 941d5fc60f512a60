#pragma once

#include "app/tuning/feel/digs.hpp"

namespace sandsweep::feel {

inline constexpr uint32_t kUsualSeed = 1;
inline constexpr int kUsualPlayers = 31;

// How a panel of simulated players got on with one preset.
struct Study {
  std::array<std::vector<Dig>, kStyles.size()> digs;
  SampleGrid spots;

  [[nodiscard]] std::span<const Dig> of(Style style) const { return digs[static_cast<size_t>(style)]; }
  // The share of all its players who completed.
  [[nodiscard]] double finished() const;
};

// There are `typical` typical players, and about a third as many of each other style. Throws InputError with
// no pile, and Cancelled.
Study study(const Preset& preset, JobControl& control, uint32_t seed = kUsualSeed,
            int typical = kUsualPlayers, const Thumb& thumb = {});

}  // namespace sandsweep::feel
