#pragma once

#include "app/cli/command_line.hpp"
#include "app/runtime/player.hpp"

namespace sandsweep::cli {

// Where a dig stands, as `play` and `verify` print it.
Report report_of(Player& player);

}  // namespace sandsweep::cli
