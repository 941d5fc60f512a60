#pragma once

#include <map>
#include <span>

#include "app/authoring/import/prize_maps.hpp"
#include "app/authoring/saving/disk.hpp"

namespace sandsweep {

// A file that should be a prize's picture, and those beside it that are named as its maps.
struct PrizeFiles {
  std::string rarity;  // Empty if it lies in no subfolder.
  Path picture;
  std::map<PrizeMap, Path> maps{};
};

// In the order of their paths, without hidden files and the system's own. It reads none of them. Throws
// FileError if the folder cannot be read, or holds far more files than a pool could.
std::vector<PrizeFiles> prize_files_in(const Path& folder);
// The same for whatever was dropped together. A picture comes with the maps beside it. Among several, a
// folder with no subfolders is a rarity itself.
std::vector<PrizeFiles> prize_files_of(std::span<const Path> sources);

// In lower case, as far as it is ASCII.
std::string folded(std::string name);

}  // namespace sandsweep
