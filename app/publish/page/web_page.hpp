#pragma once

#include <string>

#include "app/authoring/saving/disk.hpp"
#include "app/publish/page/page_extras.hpp"

namespace sandsweep::publish {

inline constexpr const char* kWebModule = "sandsweep-web.js";
// A phone downloads and parses them all before the first pull.
inline constexpr size_t kMostPrizeMegabytes = 32;

// Throws FileError if the WebAssembly module is missing, and says how to get it.
Path find_web_module();
// The file's name. Every banner's is the same, so a banner has its folder's.
std::string title_of(const Path& file);
// One HTML file that plays the preset, and holds all of a banner's prizes. It needs that module. Throws
// InputError if a banner has no prizes, or more than a page should hold. With `only`, it plays no other pull.
std::string web_page(const Preset& preset, const std::string& title, const PageExtras& extras = {},
                     const PullNote* only = nullptr);
// The same for that `revision` on a live link. It follows the link that served it, and fetches prizes there.
std::string linked_page(const Preset& preset, const std::string& title, const Clips& clips,
                        const std::string& revision);

}  // namespace sandsweep::publish
