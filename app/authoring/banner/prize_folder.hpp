#pragma once

#include <map>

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

// In lower case, as far as it is ASCII.
std::string folded(std::string name);

}  // namespace sandsweep
