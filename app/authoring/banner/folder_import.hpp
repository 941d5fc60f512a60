#pragma once

#include "app/authoring/banner/pool.hpp"
#include "app/authoring/banner/prize_folder.hpp"
#include "app/authoring/jobs/job_control.hpp"
#include "app/authoring/saving/disk.hpp"

namespace sandsweep {

// For prizes that come to a banner with no rarities, and name none.
inline constexpr const char* kOnlyRarity = "common";

struct FolderImport {
  std::vector<Path> read;     // Every file that was looked at.
  size_t added = 0;           // Or given a new picture.
  std::vector<Path> skipped;  // Each has a warning.
};

// Adds a folder's pictures to the pool, and its subfolders to the rarities. "key_height.png" is the height of
// "key.png", and "_normal" and "_finishes" work likewise. A prize whose id is there already keeps its fit. A
// bad file is named in `warnings`, and skipped. Throws FileError, and then changes nothing, if the folder
// cannot be read or holds too many; and Cancelled.
FolderImport import_prizes(const Path& folder, Size canvas, BannerRules& rules, Pool& pool,
                           JobControl& control, Warnings& warnings);
// The same, but it throws InputError. If none of the files has a rarity, new prizes get `rarity`, or if that
// is empty, the commonest.
FolderImport import_prize_files(std::vector<PrizeFiles> files, std::string rarity, Size canvas,
                                BannerRules& rules, Pool& pool, JobControl& control, Warnings& warnings);

}  // namespace sandsweep
