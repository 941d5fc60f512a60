#pragma once

#include "app/authoring/document/document.hpp"
#include "app/authoring/library/library.hpp"

namespace sandsweep::editor {

// The library's presets, and then the shipped banner, which only the editor has built in.
std::span<const LibraryEntry> examples();
// A banner comes with its pool, and plays a pull of its rarest prize.
Document example_document(const LibraryEntry& entry);

}  // namespace sandsweep::editor
