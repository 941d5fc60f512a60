#include "app/authoring/saving/preset_export.hpp"

#include <zlib.h>

#include <map>
#include <new>
#include <utility>

#include "sim/core/digest.hpp"

namespace sandsweep {
namespace {

// A higher level gains 2% for four times the wait, which is too long for a large picture.
constexpr size_t kMostBytesWorthWaitingFor = size_t{4} << 20;

// By a digest of what was deflated.
thread_local std::map<uint64_t, std::string> last_export;
thread_local std::map<uint64_t, std::string> this_export;

std::string deflate_again(std::span<uint8_t> bytes) {
  const uint64_t key = digest_bytes(bytes.data(), bytes.size());
  const auto known = last_export.find(key);
  return this_export[key] = known != last_export.end() ? known->second : deflate_tightly(bytes);
}

}  // namespace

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

std::string export_preset(const Preset& preset) { return write_preset(preset, deflate_tightly); }

std::string export_preset_again(const Preset& preset) {
  last_export = std::exchange(this_export, {});
  return write_preset(preset, deflate_again);
}

}  // namespace sandsweep
