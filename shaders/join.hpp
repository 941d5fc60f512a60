#pragma once

#include <initializer_list>
#include <string_view>

namespace sandsweep::embedded {

// Copies a shader's pieces into `room`, which the build has sized for them.
inline std::string_view join(char* room, std::initializer_list<const char*> pieces) {
  size_t length = 0;
  for (const std::string_view piece : pieces) length += piece.copy(room + length, piece.size());
  return {room, length};
}

}  // namespace sandsweep::embedded
