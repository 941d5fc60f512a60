#pragma once

#include <string>

#include "app/authoring/import/binary/byte_reader.hpp"

namespace sandsweep {

// Inflates the rest of `packed`, a zlib stream that must give exactly `size` bytes. Throws InputError.
std::string inflated(const ByteReader& packed, size_t size);

// What is wrong with a file whose data does not inflate.
Message cannot_unpack();

}  // namespace sandsweep
