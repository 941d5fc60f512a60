#pragma once

#include <string_view>

#include "app/authoring/import/binary/byte_reader.hpp"
#include "sim/core/image.hpp"

// The formats that stb decodes, once their headers have been checked. Decoding throws InputError.
namespace sandsweep {

bool is_bmp(std::string_view bytes);
DeepImage decode_bmp(std::string_view bytes);

// TGA has no signature, so this looks for a header that makes sense. No text has one.
bool is_tga(std::string_view bytes);
DeepImage decode_tga(std::string_view bytes);

// `densest` is the most pixels that a byte of the format can hold, by which a false size is caught early.
DeepImage decode_with_stb(const ByteReader& file, Size size, int densest);

struct Orientation {
  bool flip_x = false;
  bool flip_y = false;
  bool transpose = false;  // After the flips.
};

DeepImage oriented(DeepImage image, Orientation orientation);

}  // namespace sandsweep
