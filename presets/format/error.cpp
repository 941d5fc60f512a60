#include "presets/format/error.hpp"

#include <algorithm>

namespace sandsweep {

void refuse_as_cut_short(const Message& format) {
  throw InputError(message("file.cut_short", "the {} is cut short", format));
}

void refuse_as_damaged(const Message& format, const Message& cause) {
  throw InputError(message("file.damaged", "the {} is damaged: {}", format, cause));
}

Size checked_size(int64_t width, int64_t height, int max_side) {
  if (std::min(width, height) < 1 || std::max(width, height) > max_side) {
    throw InputError(message("image.bad_size", "the image is {} x {}; each side must be from 1 to {}", width,
                             height, max_side));
  }
  return {static_cast<int>(width), static_cast<int>(height)};
}

}  // namespace sandsweep
