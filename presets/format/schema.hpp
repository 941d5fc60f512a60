#pragma once

#include <string>

// Generated from the settings table.
namespace sandsweep {

std::string preset_schema();
// A Markdown page that lists every setting.
std::string settings_reference();

}  // namespace sandsweep
