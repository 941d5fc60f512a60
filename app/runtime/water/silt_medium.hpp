#pragma once

#include "app/runtime/medium_kind.hpp"

namespace sandsweep::water {

// A tank with silt on its floor.
std::unique_ptr<Groundwork> begin_silt_groundwork(const Preset& preset);
std::unique_ptr<Medium> make_silt_medium(const Preset& preset, const Threads& threads,
                                         const Groundwork* groundwork);

}  // namespace sandsweep::water
