#pragma once

#include "presets/format/banner/won_prize.hpp"

namespace sandsweep {

// Which pull a scene is.
struct PullNote {
  struct Named {
    std::string id;
    std::string rarity;
    bool operator==(const Named&) const = default;
  };

  uint32_t seed = 0;
  std::vector<Named> prizes;
  // The banner's own `payoff.haptics`. Until a prize's events, pulses must not give its rarity away.
  double haptics = 0;

  bool operator==(const PullNote& other) const { return seed == other.seed && prizes == other.prizes; }
};

// The scene in which up to ten prizes are dug from a banner. It has the same bits on every processor. For one
// seed and one number of prizes, its untouched surface is the same whatever they are. One prize brings its
// rarity's settings; of several, each brings only its payoff. Throws InputError.
Preset pulled(const Preset& banner, std::span<const WonPrize> prizes, uint32_t seed);

}  // namespace sandsweep
