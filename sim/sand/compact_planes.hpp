#pragma once

#include "sim/core/archive.hpp"
#include "sim/sand/changing_planes.hpp"

namespace sandsweep::sand {

// As transfer_planes(), but each value is predicted from the pile and the texels before it, and only the
// surprise takes room. Every constant and rounding in it is part of the file format.
void transfer_compact_planes(Archive& archive, ChangingPlanes& planes, const Grid<uint16_t>& start);

}  // namespace sandsweep::sand
