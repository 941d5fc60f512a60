#include "app/authoring/import/binary/inflate.hpp"

#include <zlib.h>

#include "presets/format/png.hpp"

namespace sandsweep {

std::string inflated(const ByteReader& packed, size_t size) {
  if (size / kBestDeflateRatio > packed.left()) packed.cut_short();
  std::string bytes(size, '\0');
  auto length = static_cast<uLongf>(size);
  const int status =
      uncompress(reinterpret_cast<Bytef*>(bytes.data()), &length,
                 reinterpret_cast<const Bytef*>(packed.rest().data()), static_cast<uLong>(packed.left()));
  if (status != Z_OK || length != size) packed.damaged(cannot_unpack());
  return bytes;
}

Message cannot_unpack() { return message("zip.cannot_unpack", "its compressed data cannot be unpacked"); }

}  // namespace sandsweep
