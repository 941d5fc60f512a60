#pragma once

#include <string>

namespace sandsweep::examples {

// Runs the shipped dam break, and draws its front against the experiments as SVG.
std::string dam_break_plot();

}  // namespace sandsweep::examples
