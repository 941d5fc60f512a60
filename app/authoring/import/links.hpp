#pragma once

#include <map>

#include "app/authoring/document/workspace.hpp"

namespace sandsweep {

// The thickness that a link's image gives now, fitted into `canvas`, or at its own size if that is empty.
// Throws FileError.
ThicknessMap load_linked(const ImageLink& link, Size canvas, Warnings& warnings);

// Reloads linked layers and prizes when their images change on disk.
class LinkWatcher {
 public:
  // Call about once a second. Each reload is one undo step. Returns the files that were reloaded.
  std::vector<Path> update(Workspace& workspace, Warnings& warnings);

 private:
  struct Stamp {
    std::filesystem::file_time_type time;
    uintmax_t size = 0;
    bool operator==(const Stamp&) const = default;
  };
  struct Watched {
    Stamp loaded;
    Stamp seen;
  };

  bool has_settled_on_new_bytes(const Path& file);

  std::map<Path, Watched> files_;
};

}  // namespace sandsweep
