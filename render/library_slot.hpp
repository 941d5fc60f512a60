#pragma once

#include <memory>

namespace sandsweep::gl {

class Library;

// Where those who share a context's library find it. A new context's library takes the old one's place.
struct LibrarySlot {
  std::weak_ptr<Library> library;
  bool keeps = false;  // Otherwise the library goes with its last user.
  std::shared_ptr<Library> kept;
};

}  // namespace sandsweep::gl
