#pragma once

#include <string>
#include <vector>

#include "app/authoring/import/binary/byte_reader.hpp"
#include "sim/core/grid.hpp"

// The encodings that Photoshop's documents and brushes share. Everything here throws InputError.
namespace sandsweep::photoshop {

std::string read_unicode(ByteReader& reader);
// Top, left, bottom and right. It may be empty.
Rect read_rect(ByteReader& reader);

struct PlaneFormat {
  int depth = 8;      // 8, 16, or 32 for floats, which are clamped to 0..1.
  bool wide = false;  // PSB widens some lengths.
};

// Reads the first `wanted` of `stored` channels that follow one compression code.
std::vector<Grid<uint16_t>> read_planes(ByteReader reader, int compression, Size size, PlaneFormat format,
                                        size_t stored = 1, size_t wanted = 1);

}  // namespace sandsweep::photoshop
