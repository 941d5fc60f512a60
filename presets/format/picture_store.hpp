#pragma once

#include <memory>
#include <mutex>

#include "sim/core/image.hpp"

namespace sandsweep {

// Lets players show one copy of a decoded picture. It keeps none alive, and any thread may use it.
class PictureStore {
 public:
  // `key` is a digest of what the picture is made from. Null if nobody holds it.
  [[nodiscard]] std::shared_ptr<const Image> find(uint64_t key);
  // Returns the one to use, which is an earlier one if there is one.
  std::shared_ptr<const Image> share(uint64_t key, Image picture);

 private:
  struct Entry {
    uint64_t key;
    std::weak_ptr<const Image> picture;
  };

  [[nodiscard]] std::shared_ptr<const Image> held(uint64_t key) const;

  std::mutex mutex_;
  HeapVector<Entry> entries_;
};

}  // namespace sandsweep
