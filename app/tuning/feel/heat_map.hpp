#pragma once

#include "app/tuning/feel/study.hpp"

namespace sandsweep::feel {

// From 0, where sand goes first, to 1, where it lingers.
Colour heat_colour(double heat);

// The pile in grey, and the prize coloured by how long sand stayed on it for the typical players.
// `preset` is the one that was studied.
Image heat_map(const Preset& preset, const Study& study, Size size);

}  // namespace sandsweep::feel
