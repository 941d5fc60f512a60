#pragma once

#include "app/authoring/saving/disk.hpp"

namespace sandsweep::examples {

// The shipped banner: every prize of the shipped digs, in three rarities, under the relic's dune.
void write_treasures(const Path& folder);

}  // namespace sandsweep::examples
