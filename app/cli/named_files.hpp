#pragma once

#include "app/authoring/banner/pool.hpp"
#include "app/authoring/saving/open.hpp"
#include "app/cli/command_line.hpp"

// The files that a command line names. Everything here throws FileError.
namespace sandsweep::cli {

void apply_assignments(const Source& source, Settings& settings, std::vector<Prize>& prizes);
// Also those under "banner", if it is one.
void apply_assignments(const Source& source, Preset& preset);

// A preset, or a project flattened into one, with --set applied.
struct LoadedPreset {
  Preset preset;
  std::vector<NamedTake> takes;
  bool is_project = false;
  Path path{};
  std::shared_ptr<const Pool>
      pool{};  // A project's. An exported banner's prizes are read when they are wanted.
  Clips clips{};
  Thumb thumb{};
};
// These protect the files that they read, and any pictures that those are linked to, from `outputs`.
// A banner becomes the pull that `source` names, and is refused if it names none.
LoadedPreset load(const Source& source, Outputs& outputs, Warnings& warnings);
// A banner stays one.
LoadedPreset load_unpulled(const Source& source, Outputs& outputs, Warnings& warnings);
// Empty unless it is a banner.
Pool pool_of(const LoadedPreset& banner, Outputs& outputs, Warnings& warnings);
WonPrize won_from(const LoadedPreset& banner, const std::string& id, Outputs& outputs, Warnings& warnings);
// Warns if there is nothing in it to play.
Gesture load_take(const Path& file, Outputs& outputs, Warnings& warnings);

// Those of some optional outputs that were given a name.
std::vector<OutputFile> asked_for(std::vector<OutputFile> files);
// Rewriting a preset in place is fair. A project would lose its layers, and an image its levels.
OutputFile preset_output(const Path& output, const Source& source, bool source_is_preset);

}  // namespace sandsweep::cli
