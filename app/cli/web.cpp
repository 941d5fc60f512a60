#include "app/cli/commands.hpp"

namespace sandsweep::cli {

void declare_web(Command& /*command*/) {}

}  // namespace sandsweep::cli
