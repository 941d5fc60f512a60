#pragma once

#include <sandsweep.h>

#include <atomic>
#include <cstdlib>

namespace sandsweep::c_api {

// A game's allocator, which counts, and can be made to run out.
struct GameHeap {
  std::atomic<size_t> bytes = 0;
  std::atomic<int64_t> blocks_left = INT64_MAX;

  // It takes the config's `user`.
  sandsweep_config in(sandsweep_config config = {}) {
    config.size = sizeof config;
    config.user = this;
    // With the least alignment that is promised.
    config.allocate = [](void* user, size_t size) -> void* {
      GameHeap& heap = *static_cast<GameHeap*>(user);
      if (heap.blocks_left-- <= 0) return nullptr;
      heap.bytes += size;
      char* const start = static_cast<char*>(std::malloc(size + 8));
      return start + 8;
    };
    config.release = [](void* user, void* block, size_t size) {
      static_cast<GameHeap*>(user)->bytes -= size;
      std::free(static_cast<char*>(block) - 8);
    };
    return config;
  }
};

}  // namespace sandsweep::c_api
