#pragma once

#include "app/authoring/paint/brush.hpp"

namespace sandsweep {

// Made on first use. Empty for the shapes that are plain circles.
const Tips& generated_tips(TipShape shape);

}  // namespace sandsweep
