#include "presets/format/png.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <utility>
#include <vector>

#include "presets/format/error.hpp"
#include "third_party/stb_codec.hpp"

namespace sandsweep {
namespace {

constexpr std::string_view kSignature = "\x89PNG\r\n\x1a\n";

constexpr size_t kFullPalette = 4 + 256 * 3;  // With its type.

constexpr std::array<uint32_t, 256> kCrcTable = [] {
  std::array<uint32_t, 256> table{};
  for (uint32_t byte = 0; byte < table.size(); ++byte) {
    uint32_t crc = byte;
    for (int bit = 0; bit < 8; ++bit) crc = (crc >> 1) ^ ((crc & 1) != 0 ? 0xEDB88320U : 0);
    table[byte] = crc;
  }
  return table;
}();

uint32_t crc32(std::string_view bytes) {
  uint32_t crc = ~0U;
  for (const char byte : bytes) crc = (crc >> 8) ^ kCrcTable[(crc ^ static_cast<uint8_t>(byte)) & 255];
  return ~crc;
}

[[noreturn]] void cut_short() { refuse_as_cut_short(verbatim("PNG")); }
[[noreturn]] void damaged(const Message& cause) { refuse_as_damaged(verbatim("PNG"), cause); }

uint32_t read_u32(std::string_view bytes, size_t at) {
  uint32_t value = 0;
  for (const char byte : bytes.substr(at, 4)) value = value << 8 | static_cast<uint8_t>(byte);
  return value;
}

std::string big_endian(uint32_t value) {
  return {static_cast<char>(value >> 24), static_cast<char>(value >> 16), static_cast<char>(value >> 8),
          static_cast<char>(value)};
}

// The type and data of the chunk that starts at `at`. stb_image checks no checksum, and would turn a damaged
// file into wrong sand.
std::string_view checked_chunk(std::string_view bytes, size_t at) {
  const size_t length = bytes.size() - at >= 12 ? read_u32(bytes, at) : bytes.size();
  if (bytes.size() - at < 12 || length > bytes.size() - at - 12) cut_short();
  const std::string_view chunk = bytes.substr(at + 4, length + 4);
  const bool needed = (chunk[0] & 0x20) == 0 || chunk.starts_with("tRNS");
  if (needed && crc32(chunk) != read_u32(bytes, at + 8 + length)) {
    damaged(message("png.checksum", "the checksum of the chunk at byte {} is wrong", at));
  }
  return chunk;
}

// What the pixels inflate to, if they are not interlaced.
size_t filtered_bytes(std::string_view png, Size size) {
  constexpr std::array<size_t, 8> kSamplesByColourType{1, 1, 3, 1, 2, 1, 4, 1};
  const size_t depth = std::min<size_t>(static_cast<uint8_t>(png[24]), 16);
  const size_t pixel_bits = depth * kSamplesByColourType[static_cast<size_t>(png[25] & 7)];
  return ((static_cast<size_t>(size.width) * pixel_bits + 7) / 8 + 1) * static_cast<size_t>(size.height);
}

std::string chunk(const std::string& type_and_data) {
  return big_endian(static_cast<uint32_t>(type_and_data.size() - 4)) + type_and_data +
         big_endian(crc32(type_and_data));
}

// Visits the type and data of each, up to and with the last.
template <typename Visit>
void for_each_chunk(std::string_view png, const Visit& visit) {
  std::string_view found;
  for (size_t at = kSignature.size(); !found.starts_with("IEND"); at += found.size() + 8)
    visit(found = checked_chunk(png, at));
}

bool is_short_palette(std::string_view found) {
  return found.starts_with("PLTE") && found.size() < kFullPalette && (found.size() - 4) % 3 == 0;
}

// For an index past the palette's end, stb_image gives whatever was on its stack. For an empty chunk of
// pixels, it copies to a null pointer.
std::string mended_for_stb(std::string_view png) {
  std::string mended(kSignature);
  bool has_palette = false;
  for_each_chunk(png, [&](std::string_view found) {
    if (found.starts_with("PLTE") && std::exchange(has_palette, true)) damaged(png_has_two_palettes());
    if (is_short_palette(found)) {
      mended += chunk(std::string(found).append(kFullPalette - found.size(), '\0'));
    } else if (found != "IDAT") {
      mended.append(found.data() - 4, found.size() + 8);
    }
  });
  return mended;
}

// stb_image_write has no 16-bit output, so only its compressor is used.
std::string encode(Size size, char depth, char colour_type, size_t pixel_bytes, const uint8_t* samples,
                   Deflate deflate) {
  if (deflate == nullptr) deflate = stb::deflate;
  constexpr uint8_t kPaethFilter = 4;
  const size_t stride = static_cast<size_t>(size.width) * pixel_bytes;
  std::vector<uint8_t> filtered;
  filtered.reserve((stride + 1) * static_cast<size_t>(size.height));
  const std::vector<uint8_t> blank(stride);
  for (int y = 0; y < size.height; ++y) {
    const uint8_t* row = samples + static_cast<size_t>(y) * stride;
    const uint8_t* above = y == 0 ? blank.data() : row - stride;
    filtered.push_back(kPaethFilter);
    for (size_t i = 0; i < stride; ++i) {
      const int guess =
          i < pixel_bytes ? above[i] : paeth(row[i - pixel_bytes], above[i], above[i - pixel_bytes]);
      filtered.push_back(static_cast<uint8_t>(row[i] - guess));
    }
  }
  const std::string header = big_endian(static_cast<uint32_t>(size.width)) +
                             big_endian(static_cast<uint32_t>(size.height)) +
                             std::string{depth, colour_type, 0, 0, 0};
  return std::string(kSignature) + chunk("IHDR" + header) + chunk("IDAT" + deflate(filtered)) + chunk("IEND");
}

}  // namespace

Message png_has_excess_data() {
  return message("png.excess_data", "it holds far more data than its size needs");
}
Message png_has_two_palettes() { return message("png.two_palettes", "it has two palettes"); }

bool is_png(std::string_view bytes) { return bytes.starts_with(kSignature); }

Size png_size(std::string_view bytes, int max_side) {
  if (!is_png(bytes)) throw InputError(message("png.not_png", "this is not a PNG image"));
  if (bytes.size() < kPngHeaderBytes) cut_short();
  if (bytes.substr(kSignature.size(), 8) != big_endian(13) + "IHDR")
    damaged(message("png.no_size", "it does not start with its size"));
  const std::string_view header = checked_chunk(bytes, kSignature.size());
  return checked_size(read_u32(header, 4), read_u32(header, 8), max_side);
}

DeepImage decode_png(std::string_view bytes, int max_side) {
  const size_t expected = filtered_bytes(bytes, png_size(bytes, max_side));
  bool safe = true;
  for_each_chunk(bytes,
                 [&](std::string_view found) { safe = safe && !is_short_palette(found) && found != "IDAT"; });
  if (expected / kBestDeflateRatio > bytes.size()) cut_short();
  const std::string mended = safe ? "" : mended_for_stb(bytes);
  if (!safe) bytes = mended;

  const stb::Decoded decoded = stb::decode_png(bytes, expected);
  if (decoded.overflowed) damaged(png_has_excess_data());
  if (!decoded.samples) damaged(verbatim(decoded.failure));
  DeepImage image({decoded.width, decoded.height});
  std::memcpy(static_cast<void*>(image.values().data()), decoded.samples.get(), image.values().size_bytes());
  return image;
}

std::optional<PlainPng> plain_png(std::string_view bytes, int max_side) {
  constexpr std::array<size_t, 7> kChannelsByColourType{1, 0, 3, 0, 2, 0, 4};
  PlainPng png{.size = png_size(bytes, max_side)};
  const size_t depth = static_cast<uint8_t>(bytes[24]);
  const size_t colour_type = static_cast<uint8_t>(bytes[25]);
  const bool usual_methods = bytes[26] == 0 && bytes[27] == 0 && bytes[28] == 0;
  if (colour_type < kChannelsByColourType.size()) png.channels = kChannelsByColourType[colour_type];
  png.sample_bytes = depth / 8;
  if (!usual_methods || png.channels == 0 || (depth != 8 && depth != 16)) return std::nullopt;
  // Beyond these bounds, decode_png() may find it cut short or overlong.
  const size_t expected = filtered_bytes(bytes, png.size);
  if (expected / kBestDeflateRatio > bytes.size() || bytes.size() > expected * 5 / 4 + 4096)
    return std::nullopt;

  png.deflated.reserve(bytes.size());
  int others = 0;
  for_each_chunk(bytes, [&](std::string_view found) {
    if (found.starts_with("IDAT")) {
      png.deflated.append(found.substr(4));
    } else if ((found[0] & 0x20) == 0 || found.starts_with("tRNS")) {
      ++others;
    }
  });
  if (others != 2) return std::nullopt;  // The header and the end.
  return png;
}

std::string encode_png(const Grid<uint16_t>& grey, Deflate deflate) {
  std::vector<uint8_t> samples;
  samples.reserve(grey.values().size_bytes());
  for (const uint16_t value : grey.values()) {
    samples.push_back(static_cast<uint8_t>(value >> 8));
    samples.push_back(static_cast<uint8_t>(value));
  }
  return encode(grey.size(), 16, 0, 2, samples.data(), deflate);
}

std::string encode_png(const Image& image, Deflate deflate) {
  return encode(image.size(), 8, 6, 4, reinterpret_cast<const uint8_t*>(image.values().data()), deflate);
}

}  // namespace sandsweep
