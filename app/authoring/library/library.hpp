#pragma once

#include <span>
#include <string_view>

namespace sandsweep {

struct LibraryEntry {
  const char* name;  // Of its file in presets/library.
  const char* title;
  const char* blurb;
  std::string_view preset;  // The file's bytes, for read_preset().
};

// The shipped presets, built into the program. The first is the one that the editor opens on.
std::span<const LibraryEntry> library();

}  // namespace sandsweep
