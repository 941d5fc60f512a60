#include "presets/format/picture_store.hpp"

namespace sandsweep {

std::shared_ptr<const Image> PictureStore::held(uint64_t key) const {
  for (const Entry& entry : entries_) {
    if (entry.key == key) return entry.picture.lock();
  }
  return nullptr;
}

std::shared_ptr<const Image> PictureStore::find(uint64_t key) {
  const std::scoped_lock lock(mutex_);
  return held(key);
}

std::shared_ptr<const Image> PictureStore::share(uint64_t key, Image picture) {
  const std::scoped_lock lock(mutex_);
  std::shared_ptr<const Image> shared = held(key);
  if (shared) return shared;
  std::erase_if(entries_, [](const Entry& entry) { return entry.picture.expired(); });
  shared = share_on_heap<const Image>(std::move(picture));
  entries_.push_back({key, shared});
  return shared;
}

}  // namespace sandsweep
