#include "app/ports/web_page.hpp"

namespace sandsweep::ports {

std::string web_page(const Preset& /*preset*/, const std::string& /*title*/) { return {}; }

}  // namespace sandsweep::ports
