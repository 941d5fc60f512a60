#pragma once

#include <string>

namespace sandsweep::examples {

// A labelled stroke of each built-in brush and of each mode, for the manual.
std::string brush_sheet_png();

}  // namespace sandsweep::examples
