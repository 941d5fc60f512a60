#pragma once

#include "app/tuning/cost/meter/gl_meter.hpp"

namespace sandsweep::bench {

// Every program that the runtime links for a shipped preset, in each way that a game can have it drawn. One
// may come up more than once.
std::vector<tuning::ProgramText> shipped_programs();

}  // namespace sandsweep::bench
