#include "app/feel/readiness.hpp"

namespace sandsweep::feel {

Warnings export_warnings(const Preset& /*preset*/) { return {}; }

}  // namespace sandsweep::feel
