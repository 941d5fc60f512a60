#pragma once

#include "presets/format/banner/banner.hpp"

namespace sandsweep {

// Where this prize's outline lies.
Slot slot_of(const Prize& prize, Size canvas);
// The rules that a preset's pile starts with. Its largest prize gives the slot.
BannerRules new_rules(const Preset& preset);
// The preset as a banner, if it is not one. It loses its prizes, and model 1 becomes model 2. Throws
// InputError if its medium has no pile.
Preset as_banner(Preset preset, Warnings& warnings);

struct NewRarity {
  std::string name;
  size_t prizes = 0;
};
// Adds those of `names` that it lacks, each with a target and a payoff that grow with its rarity. They are
// ordered by the usual words and grades for rarities, or else by how few `prizes` they have. Throws
// InputError.
void add_rarities(BannerRules& rules, std::vector<NewRarity> names);

}  // namespace sandsweep
