#include "app/authoring/saving/preset_export.hpp"

#include <zlib.h>

#include <new>

namespace sandsweep {
namespace {

// A higher level gains 2% for four times the wait, which is too long for a large picture.
constexpr size_t kMostBytesWorthWaitingFor = size_t{4} << 20;

std::string deflate_tightly(std::span<uint8_t> bytes) {
  const auto length = static_cast<uLong>(bytes.size());
  uLongf size = compressBound(length);
  std::string packed(size, '\0');
  const int level = bytes.size() <= kMostBytesWorthWaitingFor ? 8 : 5;
  if (compress2(reinterpret_cast<Bytef*>(packed.data()), &size, bytes.data(), length, level) != Z_OK)
    throw std::bad_alloc();
  packed.resize(size);
  return packed;
}

}  // namespace

std::string export_preset(const Preset& preset) { return write_preset(preset, deflate_tightly); }

}  // namespace sandsweep
