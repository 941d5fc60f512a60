#pragma once

#include "app/runtime/medium_kind.hpp"

namespace sandsweep::sand {

extern const MediumKind kKind;

}  // namespace sandsweep::sand
