#pragma once

#include "app/authoring/saving/open.hpp"
#include "app/cli/command_line.hpp"

// The files that a command line names. Everything here throws FileError.
namespace sandsweep::cli {

void apply_assignments(const Source& source, Settings& settings, std::vector<Prize>& prizes);

// A preset, or a project flattened into one, with --set applied.
struct LoadedPreset {
  Preset preset;
  std::vector<NamedTake> takes;
  bool is_project = false;
};
LoadedPreset load(const Source& source, Warnings& warnings);
// Warns if there is nothing in it to play.
Gesture load_take(const Path& file, Warnings& warnings);

// Refuses an output whose name promises another format than `extension`, such as a .jpg for a .png.
void require_format(const Path& output, const std::string& extension);

}  // namespace sandsweep::cli
