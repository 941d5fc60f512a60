#pragma once

#include <string_view>

#include "third_party/stb_codec.hpp"

// These add a piece of a shader at `end`, in room that the build has sized, and return the new end.
namespace sandsweep::embedded {

using std::string_view_literals::operator""sv;

inline char* put(char* end, const char* piece) {
  while (*piece != '\0') *end++ = *piece++;
  return end;
}

inline char* inflate(char* end, std::string_view deflated, size_t size) {
  return stb::inflate(deflated, {reinterpret_cast<uint8_t*>(end), size}) ? end + size : end;
}

}  // namespace sandsweep::embedded
