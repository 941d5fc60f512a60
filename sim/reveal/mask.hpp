#pragma once

#include <span>

#include "sim/core/prize.hpp"

namespace sandsweep {

// Non-zero where there is something to reveal: bit n is set over prize n.
using RevealMask = Grid<uint16_t>;

// Each prize's bit is set where its painted mask, or else its picture's alpha, is at least half. With no
// prizes, an empty grid.
RevealMask mask_of(std::span<const Prize> prizes, Size canvas);

}  // namespace sandsweep
