#pragma once

#include "app/editor/ui/widgets.hpp"
#include "render/draw_options.hpp"
#include "sim/water/physics.hpp"

namespace sandsweep::editor {

// The scale of a view that colours the particles.
void draw_water_legend(const Box& panel, View view, const water::Physics& physics);

}  // namespace sandsweep::editor
