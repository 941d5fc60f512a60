#pragma once

#include <string>

namespace sandsweep::publish {

// Empty if this system has none. It is 5 MB, so read it only once some text needs it.
std::string read_chinese_font();

}  // namespace sandsweep::publish
