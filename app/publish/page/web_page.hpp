#pragma once

#include <string>

#include "app/authoring/saving/disk.hpp"
#include "app/publish/page/gacha.hpp"

namespace sandsweep::publish {

inline constexpr const char* kWebModule = "sandsweep-web.js";

// Throws FileError if the WebAssembly module is missing, and says how to get it.
Path find_web_module();
// One HTML file that plays the preset. It needs that module. With the preset's `revision` on a live link, it
// follows the link that served it.
std::string web_page(const Preset& preset, const std::string& title, const Gacha& gacha = {},
                     const std::string& revision = {});

}  // namespace sandsweep::publish
