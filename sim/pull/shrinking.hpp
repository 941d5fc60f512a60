#pragma once

#include "sim/core/prize.hpp"

namespace sandsweep {

// With only as many pixels as one of `count` prizes shows on a phone, so that ten fit its memory. Doing it
// twice changes nothing more.
Prize as_one_of(size_t count, Prize prize);

}  // namespace sandsweep
