#pragma once

#include "app/cli/feel_support.hpp"

// `feel` and `tune` on a whole banner.
namespace sandsweep::cli {

struct NamedTarget {
  std::string rarity;
  feel::Target target;
};

// `csv` may be empty.
Report feel_pool(const PlayersRequest& request, const LoadedPreset& banner, const Path& csv, Outputs& outputs,
                 Warnings& warnings);
// Rarities that `targets` does not name keep their own.
Report tune_pool(const PlayersRequest& request, LoadedPreset banner, std::span<const NamedTarget> targets,
                 const feel::Locks& locks, const Path& folder, Outputs& outputs, Warnings& warnings);

}  // namespace sandsweep::cli
