#pragma once

#include "app/runtime/medium_kind.hpp"

namespace sandsweep::water {

extern const MediumKind kKind;

}  // namespace sandsweep::water
