#pragma once

#include "app/authoring/select/framing.hpp"
#include "app/authoring/select/selection.hpp"

namespace sandsweep {

// Adds `map`, carried by the framing, to `onto`, which has its size. What leaves the canvas is cut off.
// Whole-texel moves, flips and quarter turns are exact. Shrinking averages, and enlarging is smooth and never
// overshoots.
void add_warped(const TiledMap& map, const Framing& framing, TiledMap& onto);
// Its feather scales with it.
Selection carried(const Selection& selection, const Framing& framing);

}  // namespace sandsweep
