#pragma once

#include <vector>

#include "app/authoring/paint/brush.hpp"
#include "app/authoring/saving/disk.hpp"

namespace sandsweep {

inline constexpr const char* kBrushExtension = ".sandbrush";

// The user's own brushes, one file each. What changes the shelf throws FileError.
class BrushShelf {
 public:
  struct Entry {
    Brush brush;
    Path file;
  };

  // A file that cannot be read is left where it is, with a warning.
  BrushShelf(Path folder, Warnings& warnings);

  [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }
  // Numbers the name if it is taken.
  const Brush& add(Brush brush);
  void remove(size_t index);
  // Takes our own files, .abr, .gbr, .gih and images. Returns how many brushes it added.
  size_t import(const Path& file, Warnings& warnings);

 private:
  Path folder_;
  std::vector<Entry> entries_;
};

}  // namespace sandsweep
