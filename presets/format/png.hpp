#pragma once

#include <cstdlib>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "sim/core/image.hpp"
#include "sim/core/message.hpp"

namespace sandsweep {

// The most that a byte of deflated data can stand for, by which a false size is caught early.
inline constexpr size_t kBestDeflateRatio = 1032;

// Causes of damage that the tools' reader gives too.
Message png_has_excess_data();
Message png_has_two_palettes();

bool is_png(std::string_view bytes);

// The signature and the header chunk.
inline constexpr size_t kPngHeaderBytes = 33;
// Needs only those first bytes. Throws InputError as decode_png() does.
Size png_size(std::string_view bytes, int max_side);

// Reads any PNG as its stored samples: gamma and colour profiles are ignored. Throws InputError if it is
// damaged, or has a side longer than `max_side`.
DeepImage decode_png(std::string_view bytes, int max_side);

// A PNG with whole bytes for its samples, and no palette, colour key or interlacing.
struct PlainPng {
  Size size;
  size_t channels = 0;
  size_t sample_bytes = 0;
  HeapString deflated{};

  [[nodiscard]] size_t row_bytes() const { return static_cast<size_t>(size.width) * channels * sample_bytes; }
};
// Nothing if it is another kind. Throws InputError as decode_png() does.
std::optional<PlainPng> plain_png(std::string_view bytes, int max_side);

// The guess of PNG's filter 4.
inline int paeth(int left, int up, int corner) {
  const int to_left = std::abs(up - corner);
  const int to_up = std::abs(left - corner);
  const int to_corner = std::abs(left + up - 2 * corner);
  if (to_left <= to_up && to_left <= to_corner) return left;
  return to_up <= to_corner ? up : corner;
}

// Makes a zlib stream. Null stands for a quick one, which gives the same bytes on every machine.
using Deflate = std::string (*)(std::span<uint8_t> bytes);

std::string encode_png(const Grid<uint16_t>& grey, Deflate deflate = nullptr);
std::string encode_png(const Image& image, Deflate deflate = nullptr);

}  // namespace sandsweep
