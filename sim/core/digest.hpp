#pragma once

#include <cstring>
#include <string_view>

#include "sim/core/state_hash.hpp"

namespace sandsweep {

// Names some bytes by their content, for sharing and caching. Chain several through `seed`.
inline uint64_t digest_bytes(const void* bytes, size_t size, uint64_t seed = 0) {
  StateHash hash;
  hash.add(seed);
  hash.add(size);
  const auto* next = static_cast<const char*>(bytes);
  uint64_t word = 0;
  for (; size >= sizeof word; size -= sizeof word, next += sizeof word) {
    std::memcpy(&word, next, sizeof word);
    hash.add(word);
  }
  word = 0;
  if (size > 0) std::memcpy(&word, next, size);
  hash.add(word);
  return hash.value();
}

inline uint64_t digest(std::string_view text, uint64_t seed = 0) {
  return digest_bytes(text.data(), text.size(), seed);
}

}  // namespace sandsweep
