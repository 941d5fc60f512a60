#pragma once

#include "presets/format/preset.hpp"

namespace sandsweep::feel {

// The same preset on a canvas of about `side` squared texels. Settings mean the same at any size, so it
// digs nearly alike in a fraction of the time. A fine brush or a small prize gets up to three times that
// side.
Preset coarse(const Preset& preset, int side);

}  // namespace sandsweep::feel
