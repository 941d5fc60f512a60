#pragma once

#include <glm/vec2.hpp>
#include <vector>

#include "app/authoring/paint/brush.hpp"

namespace sandsweep {

// A wave whose pressure swells and fades, with the brush scaled down to fit. Modes that need sand to work
// on get some.
ThicknessMap preview_stroke(const Brush& brush, Size size);

// A closed loop around an upright dab at full pressure, in texels from the cursor.
std::vector<glm::vec2> brush_outline(const Brush& brush);

}  // namespace sandsweep
