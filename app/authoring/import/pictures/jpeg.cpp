#include "app/authoring/import/pictures/jpeg.hpp"

#include <array>

#include "app/authoring/import/pictures/bitmaps.hpp"
#include "presets/format/error.hpp"

namespace sandsweep {
namespace {

enum Marker : uint8_t {
  kBaselineFrame = 0xC0,
  kProgressiveFrame = 0xC2,
  kHuffmanTables = 0xC4,
  kLastFrame = 0xCF,
  kFirstRestart = 0xD0,
  kStartOfImage = 0xD8,
  kEndOfImage = 0xD9,
  kStartOfScan = 0xDA,
  kExif = 0xE1,
};

// Encoders write a dozen. Each costs a pass over the whole image, however few its bytes.
constexpr int kMostScans = 100;

// For EXIF's values 1 to 8.
constexpr std::array<Orientation, 8> kOrientations{{
    {},
    {.flip_x = true},
    {.flip_x = true, .flip_y = true},
    {.flip_y = true},
    {.transpose = true},
    {.flip_y = true, .transpose = true},
    {.flip_x = true, .flip_y = true, .transpose = true},
    {.flip_x = true, .transpose = true},
}};

Orientation read_orientation(std::string_view tiff) {
  constexpr uint16_t kOrientationTag = 0x112;
  try {
    const ByteReader start(tiff, BinaryFormat::kJpeg,
                           tiff.starts_with("II") ? Endian::kLittle : Endian::kBig);
    ByteReader tags = start.from(start.from(4).u32());
    for (int left = tags.u16(); left > 0; --left) {
      ByteReader tag = tags.part(12);
      const size_t index = tag.from(8).u16() - 1U;
      if (tag.u16() == kOrientationTag && index < kOrientations.size()) return kOrientations[index];
    }
    return {};
  } catch (const InputError&) {
    return {};  // Broken notes from a camera are no reason to refuse its pixels.
  }
}

// Passes over coded pixels, in which 0xFF is followed by 0 or by a restart marker.
uint8_t next_marker(ByteReader& reader) {
  for (;;) {
    reader.skip(reader.rest().find('\xFF'));
    uint8_t code = reader.u8();
    while (code == 0xFF) code = reader.u8();
    if (code != 0 && (code < kFirstRestart || code > kStartOfImage)) return code;
  }
}

// Before 2.28, stb overruns its tables if they hold too many codes.
void check_huffman_tables(ByteReader tables) {
  while (tables.left() > 0) {
    tables.skip(1);
    size_t codes = 0;
    for (int length = 1; length <= 16; ++length) codes += tables.u8();
    if (codes > 256) tables.damaged(message("jpeg.long_table", "a Huffman table is too long"));
    tables.skip(codes);
  }
}

Size read_frame(ByteReader frame, uint8_t marker) {
  if (marker > kProgressiveFrame || frame.u8() != 8) {
    throw InputError(
        message("jpeg.rare_coding",
                "this JPEG is 12-bit, lossless or arithmetic-coded; save it as PNG or a standard JPEG"));
  }
  const int height = frame.u16();
  const int width = frame.u16();
  if (frame.u8() == 4)
    throw InputError(
        message("jpeg.cmyk", "this JPEG is in CMYK; convert it to Grayscale or RGB and save it again"));
  return checked_size(width, height);
}

}  // namespace

bool is_jpeg(std::string_view bytes) { return bytes.starts_with("\xFF\xD8\xFF"); }

DeepImage decode_jpeg(std::string_view bytes) {
  constexpr std::string_view kExifSignature("Exif\0\0", 6);
  const ByteReader file(bytes, BinaryFormat::kJpeg);
  ByteReader reader = file;
  Size size;
  Orientation orientation;
  int scans = 0;
  for (uint8_t marker = next_marker(reader); marker != kEndOfImage; marker = next_marker(reader)) {
    const ByteReader segment = reader.part(reader.u16() - 2U);
    if (marker == kStartOfScan && ++scans > kMostScans)
      file.damaged(message("jpeg.many_scans", "it has more than 100 scans"));
    if (marker == kHuffmanTables) {
      check_huffman_tables(segment);
    } else if (marker >= kBaselineFrame && marker <= kLastFrame) {
      if (size != Size{}) file.damaged(message("jpeg.two_sizes", "it has two sizes"));
      size = read_frame(segment, marker);
    } else if (marker == kExif && segment.rest().starts_with(kExifSignature)) {
      orientation = read_orientation(segment.rest().substr(kExifSignature.size()));
    }
  }
  // A block of 64 pixels takes at least one bit.
  return oriented(decode_with_stb(file, size, 64 * 8), orientation);
}

}  // namespace sandsweep
