#pragma once

#include <map>

#include "app/authoring/document/workspace.hpp"
#include "app/authoring/import/prize_maps.hpp"

namespace sandsweep {

// These read what a link's image gives now, and note its digest in the link. They throw FileError.
// The thickness is fitted into `canvas`, or has its own size if that is empty.
ThicknessMap load_linked(ImageLink& link, Size canvas, Warnings& warnings);
std::shared_ptr<const Image> load_linked_prize(ImageLink& link, Warnings& warnings);
// Gives a prize its height or its finishes, linked to `file`. Throws FileError, and then changes nothing.
void import_prize_map(const Path& file, PrizeMap kind, Document& document, size_t index, Warnings& warnings);

// Reloads linked layers, prizes and prizes' maps when their images differ from what was last read, also if
// they changed while the project was closed. Each document that is opened needs a new one.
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
    std::optional<Stamp> checked;
    Stamp seen;
  };

  bool has_settled_on_new_bytes(const Path& file, bool& first_look);

  std::map<Path, Watched> files_;
};

}  // namespace sandsweep
