#include "app/cli/commands.hpp"

namespace sandsweep::cli {

void declare_film(Command& /*command*/) {}

}  // namespace sandsweep::cli
