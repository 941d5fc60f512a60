#pragma once

#include "app/editor/ui/widgets.hpp"
#include "sim/sand/settings.hpp"

namespace sandsweep::editor {

// A small picture of what sand.theta, sand.loss or sand.sigma does at its present value. It explains itself
// in a tooltip, so `box` should be the last widget's.
void draw_diagram(std::string_view key, const sand::Physics& physics, const Box& box);

}  // namespace sandsweep::editor
