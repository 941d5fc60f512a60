#include "app/authoring/import/pictures/bitmaps.hpp"

#include <algorithm>
#include <cstdlib>

#include "presets/format/error.hpp"
#include "third_party/stb_pictures.hpp"

namespace sandsweep {
namespace {

constexpr uint32_t kOldestBmpHeader = 12;

bool is_among(uint32_t value, std::initializer_list<uint32_t> allowed) {
  return std::find(allowed.begin(), allowed.end(), value) != allowed.end();
}

}  // namespace

bool is_bmp(std::string_view bytes) {
  return bytes.size() >= 18 && bytes.starts_with("BM") &&
         is_among(ByteReader(bytes, BinaryFormat::kBmp, Endian::kLittle).from(14).u32(),
                  {kOldestBmpHeader, 40, 56, 108, 124});
}

DeepImage decode_bmp(std::string_view bytes) {
  const ByteReader file(bytes, BinaryFormat::kBmp, Endian::kLittle);
  ByteReader header = file.from(14);
  const bool oldest = header.u32() == kOldestBmpHeader;
  const int64_t width = oldest ? header.u16() : header.i32();
  const int64_t height = oldest ? header.u16() : header.i32();  // Negative if the top row is first.
  if (!oldest && is_among(header.from(4).u32(), {1, 2, 4, 5})) {
    throw InputError(
        message("bmp.compressed", "this BMP is compressed; save it without compression, or as PNG"));
  }
  return decode_with_stb(file, checked_size(width, std::abs(height)), 8);
}

bool is_tga(std::string_view bytes) {
  if (bytes.size() < 18) return false;
  const auto byte = [bytes](size_t at) { return static_cast<uint8_t>(bytes[at]); };
  // UTF-16 text can pass every other check, but its third letter is a byte 4 that is not 0.
  const bool mapped = byte(1) == 1 && is_among(byte(2), {1, 9}) && is_among(byte(7), {8, 15, 16, 24, 32});
  const bool direct = byte(1) == 0 && is_among(byte(2), {2, 3, 10, 11}) && byte(4) == 0;
  return (mapped || direct) && is_among(byte(16), {8, 15, 16, 24, 32}) && (byte(17) & 0xC0) == 0;
}

DeepImage decode_tga(std::string_view bytes) {
  const ByteReader file(bytes, BinaryFormat::kTga, Endian::kLittle);
  DeepImage image = decode_with_stb(file, checked_size(file.from(12).u16(), file.from(14).u16()), 64);
  const uint8_t descriptor = file.from(17).u8();
  const std::span pixels = image.values();
  // Some writers fill in alpha without declaring it. Others declare none and leave its byte at 0.
  const bool declares_alpha = (descriptor & 0x0F) != 0;
  if (!declares_alpha && std::all_of(pixels.begin(), pixels.end(), [](const auto& p) { return p.a == 0; })) {
    for (Pixel<uint16_t>& pixel : pixels) pixel.a = 65535;
  }
  return oriented(std::move(image), {.flip_x = (descriptor & 0x10) != 0});
}

DeepImage decode_with_stb(const ByteReader& file, Size size, int densest) {
  if (static_cast<size_t>(size.width * size.height / densest) > file.left()) file.cut_short();
  const stb::Picture picture = stb::decode_picture(file.rest());
  if (picture.cut_short) file.cut_short();
  if (!picture.samples) file.damaged(verbatim(picture.failure));
  DeepImage image({picture.width, picture.height});
  const uint8_t* sample = picture.samples.get();
  const auto next = [&sample] { return static_cast<uint16_t>(*sample++ * 257); };
  for (Pixel<uint16_t>& pixel : image.values()) pixel = {next(), next(), next(), next()};
  return image;
}

DeepImage oriented(DeepImage image, Orientation orientation) {
  const auto [flip_x, flip_y, transpose] = orientation;
  if (!flip_x && !flip_y && !transpose) return image;
  DeepImage turned(transpose ? Size{image.height(), image.width()} : image.size());
  for (int y = 0; y < image.height(); ++y) {
    for (int x = 0; x < image.width(); ++x) {
      (transpose ? turned.at(y, x) : turned.at(x, y)) =
          image.at(flip_x ? image.width() - 1 - x : x, flip_y ? image.height() - 1 - y : y);
    }
  }
  return turned;
}

}  // namespace sandsweep
