#pragma once

#include "render/gl/library.hpp"
#include "render/gl/texture.hpp"
#include "sim/core/digest.hpp"

namespace sandsweep::gl {

// The object that `key` names in this context, for as long as anyone holds it. Build the key with digest(),
// from a name of its own and all that the object depends on. If there is none, `make(api)` returns it. That
// must use the Api that it is given, which outlives any one player's.
template <typename T, typename Make>
std::shared_ptr<T> shared(const Api& api, uint64_t key, const Make& make) {
  struct Held {
    Held(std::shared_ptr<Library> its_library, const Make& its_make)
        : library(std::move(its_library)), object(its_make(library->api())) {}

    std::shared_ptr<Library> library;
    std::remove_const_t<T> object;
  };
  const std::shared_ptr<Library> library = api.library();
  if (const std::shared_ptr<void> found = library->find(key)) return std::static_pointer_cast<T>(found);
  const std::shared_ptr<Held> held = share_on_heap<Held>(library, make);
  const std::shared_ptr<std::remove_const_t<T>> object(held, &held->object);
  library->offer(key, object);
  return object;
}

// Of its size and pixels.
inline uint64_t digest_of(const Image& image, uint64_t seed = 0) {
  return digest_bytes(image.values().data(), image.values().size_bytes(),
                      seed + static_cast<uint64_t>(image.width()));
}

// One picture_texture() for all who show the same pixels.
inline std::shared_ptr<const Texture> shared_picture(const Api& api, const Image& image,
                                                     bool repeats = false) {
  return shared<const Texture>(api, digest_of(image, digest(repeats ? "tiled picture" : "picture")),
                               [&](const Api& own) {
                                 Texture texture = picture_texture(own, image);
                                 if (repeats) texture.repeat();
                                 return texture;
                               });
}

}  // namespace sandsweep::gl
