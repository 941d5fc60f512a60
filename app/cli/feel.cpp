#include "app/cli/commands.hpp"

namespace sandsweep::cli {

void declare_feel(Command& /*command*/) {}
void declare_tune(Command& /*command*/) {}

}  // namespace sandsweep::cli
