#include "tests/bench/bench.hpp"

namespace sandsweep::bench {

bool tuning() { return true; }

}  // namespace sandsweep::bench
