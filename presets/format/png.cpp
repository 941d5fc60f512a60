#include "presets/format/png.hpp"

#include <array>
#include <cstdlib>
#include <cstring>
#include <vector>

#include "presets/format/error.hpp"
#include "third_party/stb_codec.hpp"

namespace sandsweep {
namespace {

constexpr std::string_view kSignature = "\x89PNG\r\n\x1a\n";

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

uint32_t read_u32(std::string_view bytes, size_t at) {
  uint32_t value = 0;
  for (const char byte : bytes.substr(at, 4)) value = value << 8 | static_cast<uint8_t>(byte);
  return value;
}

std::string big_endian(uint32_t value) {
  return {static_cast<char>(value >> 24), static_cast<char>(value >> 16), static_cast<char>(value >> 8),
          static_cast<char>(value)};
}

// stb_image checks no checksum, and would turn a damaged file into wrong sand.
void check_chunks(std::string_view bytes, int max_side) {
  if (!is_png(bytes)) throw InputError("this is not a PNG image");
  for (size_t at = kSignature.size();;) {
    const size_t length = bytes.size() - at >= 12 ? read_u32(bytes, at) : bytes.size();
    if (bytes.size() - at < 12 || length > bytes.size() - at - 12) throw InputError("the PNG is cut short");
    const std::string_view chunk = bytes.substr(at + 4, length + 4);
    const bool needed = (chunk[0] & 0x20) == 0 || chunk.starts_with("tRNS");
    if (needed && crc32(chunk) != read_u32(bytes, at + 8 + length)) {
      throw InputError("the PNG is damaged: the checksum of the chunk at byte " + std::to_string(at) +
                       " is wrong");
    }
    if (chunk.starts_with("IHDR") && length >= 8) {
      const uint32_t width = read_u32(chunk, 4);
      const uint32_t height = read_u32(chunk, 8);
      if (std::max(width, height) > static_cast<uint32_t>(max_side)) {
        throw InputError("the image is " + std::to_string(width) + " x " + std::to_string(height) +
                         "; each side must be from 1 to " + std::to_string(max_side));
      }
    }
    if (chunk.starts_with("IEND")) return;
    at += length + 12;
  }
}

int paeth(int left, int up, int corner) {
  const int to_left = std::abs(up - corner);
  const int to_up = std::abs(left - corner);
  const int to_corner = std::abs(left + up - 2 * corner);
  if (to_left <= to_up && to_left <= to_corner) return left;
  return to_up <= to_corner ? up : corner;
}

std::string chunk(const std::string& type_and_data) {
  return big_endian(static_cast<uint32_t>(type_and_data.size() - 4)) + type_and_data +
         big_endian(crc32(type_and_data));
}

// stb_image_write has no 16-bit output, so only its compressor is used. Unlike the system's zlib,
// that gives the same bytes everywhere.
std::string encode(Size size, char depth, char colour_type, size_t pixel_bytes, const uint8_t* samples) {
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
  return std::string(kSignature) + chunk("IHDR" + header) + chunk("IDAT" + stb::deflate(filtered)) +
         chunk("IEND");
}

}  // namespace

bool is_png(std::string_view bytes) { return bytes.starts_with(kSignature); }

DeepImage decode_png(std::string_view bytes, int max_side) {
  check_chunks(bytes, max_side);
  const stb::Decoded decoded = stb::decode_png(bytes);
  if (!decoded.samples) throw InputError(std::string("the PNG is damaged: ") + decoded.failure);
  DeepImage image({decoded.width, decoded.height});
  std::memcpy(static_cast<void*>(image.values().data()), decoded.samples.get(), image.values().size_bytes());
  return image;
}

std::string encode_png(const Grid<uint16_t>& grey) {
  std::vector<uint8_t> samples;
  samples.reserve(grey.values().size_bytes());
  for (const uint16_t value : grey.values()) {
    samples.push_back(static_cast<uint8_t>(value >> 8));
    samples.push_back(static_cast<uint8_t>(value));
  }
  return encode(grey.size(), 16, 0, 2, samples.data());
}

std::string encode_png(const Image& image) {
  return encode(image.size(), 8, 6, 4, reinterpret_cast<const uint8_t*>(image.values().data()));
}

}  // namespace sandsweep
