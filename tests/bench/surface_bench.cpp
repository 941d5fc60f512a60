#include "tests/bench/bench.hpp"

namespace sandsweep::bench {

bool water_surfaces() { return true; }

}  // namespace sandsweep::bench
