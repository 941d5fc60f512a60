#pragma once

#include "app/authoring/banner/pool.hpp"
#include "app/authoring/saving/outputs.hpp"

// A banner as it ships: banner.json, and a file for each prize in "prizes" beside it. All throw FileError.
namespace sandsweep {

inline constexpr const char* kBannerFile = "banner.json";

// `banner` is the path of the file that lists it.
Path file_of(const Listed& prize, const Path& banner);
PoolEntry load_pool_entry(const Listed& prize, const Path& banner, Warnings& warnings);
// A prize whose file cannot be read fails it, since writing the pool again would lose that prize.
Pool load_pool(const BannerRules& rules, const Path& banner, Warnings& warnings);

// The names are safe on any system and in a URL.
std::vector<Listed> listing_of(const Pool& pool);
// For Outputs::plan(). The prizes of an earlier banner there count as its own. `rewrites` may be that one.
OutputFolder banner_outputs(const Path& folder, const Pool& pool, const Path& rewrites = {});
// `banner` has its rules. Returns the bytes in all.
size_t write_banner(Preset banner, const Pool& pool, Outputs& outputs, const Path& folder);

}  // namespace sandsweep
