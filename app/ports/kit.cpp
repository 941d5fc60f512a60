#include "app/ports/kit.hpp"

namespace sandsweep::ports {

void write_kit(const Preset& /*preset*/, const Path& /*folder*/, Warnings& /*warnings*/) {}

}  // namespace sandsweep::ports
