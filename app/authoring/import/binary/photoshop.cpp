#include "app/authoring/import/binary/photoshop.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "app/authoring/import/binary/inflate.hpp"
#include "presets/format/error.hpp"
#include "presets/format/text.hpp"

namespace sandsweep::photoshop {
namespace {

enum Compression : uint8_t { kRaw, kRunLength, kZip, kPredictedZip };

constexpr size_t kMostInflatedBytes = size_t{1} << 30;

// PackBits. The result grows only as runs are really found, so a false size allocates nothing.
std::string unpack_rows(ByteReader& reader, ByteReader lengths, size_t length_bytes, size_t rows,
                        size_t stride) {
  std::string bytes;
  for (size_t row = 1; row <= rows; ++row) {
    ByteReader runs = reader.part(lengths.number(length_bytes));
    while (bytes.size() < row * stride) {
      const size_t code = runs.u8();
      if (code < 128) bytes += runs.take(code + 1);
      if (code > 128) bytes.append(257 - code, runs.take(1)[0]);
    }
    if (bytes.size() > row * stride) reader.damaged(message("psd.long_row", "a row of pixels is too long"));
  }
  return bytes;
}

void undo_prediction(std::span<uint8_t> row, int depth) {
  if (depth == 16) {
    unsigned sum = 0;
    for (size_t i = 0; i < row.size(); i += 2) {
      sum += row[i] * 256U + row[i + 1];
      row[i] = static_cast<uint8_t>(sum >> 8);
      row[i + 1] = static_cast<uint8_t>(sum);
    }
    return;
  }
  for (size_t i = 1; i < row.size(); ++i) row[i] = static_cast<uint8_t>(row[i] + row[i - 1]);
  if (depth == 32) {
    // A row holds every float's first byte, then every second byte, and so on.
    const std::vector<uint8_t> apart(row.begin(), row.end());
    for (size_t i = 0; i < row.size(); ++i) row[i] = apart[i % 4 * (row.size() / 4) + i / 4];
  }
}

uint16_t level_at(const uint8_t* sample, int depth) {
  if (depth == 8) return static_cast<uint16_t>(sample[0] * 257);
  const uint32_t high = sample[0] * 256U + sample[1];
  if (depth == 16) return static_cast<uint16_t>(high);
  const auto value = std::bit_cast<float>(high << 16 | (sample[2] * 256U + sample[3]));
  return value > 0 ? static_cast<uint16_t>(std::lround(std::min(value, 1.0F) * 65535.0)) : uint16_t{0};
}

}  // namespace

std::string read_unicode(ByteReader& reader) {
  const uint64_t units = reader.u32();
  return clean_name(to_utf8("\xFE\xFF" + std::string(reader.take(units * 2))));
}

Rect read_rect(ByteReader& reader) {
  const auto edge = [&reader] {
    constexpr int kFarthest = 1 << 24;
    const int value = reader.i32();
    if (value < -kFarthest || value > kFarthest)
      reader.damaged(message("psd.bounds", "it has impossible bounds"));
    return value;
  };
  const int top = edge();
  const int left = edge();
  const int bottom = edge();
  const Rect rect{left, top, edge(), bottom};
  return rect.empty() ? Rect{} : rect;
}

std::vector<Grid<uint16_t>> read_planes(ByteReader reader, int compression, Size size, PlaneFormat format,
                                        size_t stored, size_t wanted) {
  checked_area(size);
  const auto sample_bytes = static_cast<size_t>(format.depth / 8);
  const size_t stride = static_cast<size_t>(size.width) * sample_bytes;
  const auto rows = static_cast<size_t>(size.height);
  std::string bytes;
  if (compression == kRaw) {
    bytes = reader.take(uint64_t{stride} * rows * wanted);
  } else if (compression == kRunLength) {
    const size_t length_bytes = format.wide ? 4 : 2;
    const ByteReader lengths = reader.part(rows * stored * length_bytes);
    bytes = unpack_rows(reader, lengths, length_bytes, rows * wanted, stride);
  } else if (compression == kZip || compression == kPredictedZip) {
    if (stride * rows > kMostInflatedBytes / stored)
      throw InputError(message("psd.many_channels", "it has too many channels; delete some"));
    bytes = inflated(reader, stride * rows * stored);
  } else {
    reader.damaged(message("psd.compression", "its pixels have an unknown compression"));
  }

  auto* sample = reinterpret_cast<uint8_t*>(bytes.data());
  if (compression == kPredictedZip) {
    for (size_t row = 0; row < rows * wanted; ++row)
      undo_prediction({sample + row * stride, stride}, format.depth);
  }
  std::vector<Grid<uint16_t>> planes(wanted);
  for (Grid<uint16_t>& plane : planes) {
    plane = Grid<uint16_t>(size);
    for (uint16_t& level : plane.values()) {
      level = level_at(sample, format.depth);
      sample += sample_bytes;
    }
  }
  return planes;
}

}  // namespace sandsweep::photoshop
