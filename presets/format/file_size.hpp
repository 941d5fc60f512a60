#pragma once

#include <cstddef>

#include "presets/format/error.hpp"

namespace sandsweep {

// Room for 32 layers of pure noise on the largest canvas, and little enough to read and refuse in 512 MiB.
inline constexpr size_t kMaxFileBytes = size_t{384} << 20;

inline void check_file_size(unsigned long long bytes) {
  if (bytes > kMaxFileBytes) throw InputError(message("file.too_large", "the file is larger than 384 MiB"));
}

}  // namespace sandsweep
