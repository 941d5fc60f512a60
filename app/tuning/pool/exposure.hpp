#pragma once

#include "presets/format/preset.hpp"

namespace sandsweep::tuning {

// Whether a player could tell, before touching it, that this pull's one prize is there: it changes the
// surface or thins the cover of `bare`, the same pull with no prize. Also if its outline leaves the canvas.
bool pokes_out(const Preset& pull, const Preset& bare, double cover);

}  // namespace sandsweep::tuning
