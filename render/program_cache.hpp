#pragma once

#include <cstddef>
#include <cstdint>

namespace sandsweep {

// Where a game keeps compiled programs between runs. Either function may be null. sandsweep.h describes them.
struct ProgramCache {
  const void* (*load)(void* user, uint64_t key, size_t* size) = nullptr;
  void (*store)(void* user, uint64_t key, const void* bytes, size_t size) = nullptr;
  void* user = nullptr;
};

}  // namespace sandsweep
