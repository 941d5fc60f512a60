#include "tests/bench/bench.hpp"

namespace sandsweep::bench {

bool water_steps() { return true; }

}  // namespace sandsweep::bench
