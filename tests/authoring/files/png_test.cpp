#include "presets/format/png.hpp"

#include <array>
#include <random>

#include "app/authoring/import/picture.hpp"
#include "presets/format/base64.hpp"
#include "presets/format/png_steps.hpp"
#include "tests/authoring/files/picture_writer.hpp"
#include "tests/support/catch.hpp"

// PNGs of every kind that the standard allows, written as it describes them, for the runtime's reader and the
// tools'.
namespace sandsweep {
namespace {

using namespace file_bytes;

enum ColourType : uint8_t { kGrey = 0, kColour = 2, kPalette = 3, kGreyAlpha = 4, kColourAlpha = 6 };

// Each pixel's samples, as they are stored.
using StoredSamples = Grid<std::array<int, 4>>;

struct Pass {
  int left, top, across, down;
};

int predicted(int filter, int left, int up, int corner) {
  const auto is_nearer = [&](int a, int b) {
    return std::abs(left + up - corner - a) < std::abs(left + up - corner - b);
  };
  const std::array guesses{0, left, up, (left + up) / 2, std::min({left, up, corner}, is_nearer)};
  return guesses[static_cast<size_t>(filter)];
}

std::vector<int> packed_row(const StoredSamples& samples, size_t channels, int depth, const Pass& pass,
                            int y) {
  std::vector<int> row;
  int bits = 0;
  for (int x = pass.left; x < samples.width(); x += pass.across) {
    for (size_t channel = 0; channel < channels; ++channel) {
      for (int bit = depth - 1; bit >= 0; --bit, ++bits) {
        if (bits % 8 == 0) row.push_back(0);
        row.back() |= (samples.at(x, y)[channel] >> bit & 1) << (7 - bits % 8);
      }
    }
  }
  return row;
}

// The rows take the five filters in turn.
std::string filtered_rows(const StoredSamples& samples, size_t channels, int depth, bool interlaced) {
  const std::vector<Pass> adam7{{0, 0, 8, 8}, {4, 0, 8, 8}, {0, 4, 4, 8}, {2, 0, 4, 4},
                                {0, 2, 2, 4}, {1, 0, 2, 2}, {0, 1, 1, 2}};
  const size_t step = std::max<size_t>(channels * static_cast<size_t>(depth) / 8, 1);
  std::string rows;
  int filter = samples.width();
  for (const Pass& pass : interlaced ? adam7 : std::vector<Pass>{{0, 0, 1, 1}}) {
    std::vector<int> above;
    for (int y = pass.top; y < samples.height() && pass.left < samples.width(); y += pass.down) {
      const std::vector<int> row = packed_row(samples, channels, depth, pass, y);
      above.resize(row.size());
      filter = (filter + 1) % 5;
      rows += static_cast<char>(filter);
      for (size_t i = 0; i < row.size(); ++i) {
        rows += static_cast<char>(row[i] - predicted(filter, i < step ? 0 : row[i - step], above[i],
                                                     i < step ? 0 : above[i - step]));
      }
      above = row;
    }
  }
  return rows;
}

}  // namespace

TEST_CASE("A PNG is exact at every colour type and depth and filter and interlacing") {
  struct Kind {
    ColourType type;
    size_t channels;
    int depth;
  };
  const Kind kind = GENERATE(values<Kind>({{kGrey, 1, 1},
                                           {kGrey, 1, 2},
                                           {kGrey, 1, 4},
                                           {kGrey, 1, 8},
                                           {kGrey, 1, 16},
                                           {kColour, 3, 8},
                                           {kColour, 3, 16},
                                           {kPalette, 1, 1},
                                           {kPalette, 1, 2},
                                           {kPalette, 1, 4},
                                           {kPalette, 1, 8},
                                           {kGreyAlpha, 2, 8},
                                           {kGreyAlpha, 2, 16},
                                           {kColourAlpha, 4, 8},
                                           {kColourAlpha, 4, 16}}));
  const Size size = GENERATE(Size{1, 1}, Size{3, 2}, Size{13, 11});
  const bool interlaced = GENERATE(false, true);
  const bool keyed = GENERATE(false, true) && kind.type < kGreyAlpha;  // With a tRNS chunk.
  CAPTURE(static_cast<int>(kind.type), kind.depth, size.width, interlaced, keyed);

  const int most = (1 << kind.depth) - 1;
  std::mt19937 random(1);
  StoredSamples samples(size);
  for (std::array<int, 4>& pixel : samples.values()) {
    for (size_t channel = 0; channel < kind.channels; ++channel)
      pixel[channel] = static_cast<int>(random() >> 8) & most;
  }
  const std::array<int, 4> key = samples.at(0, 0);

  PngFile png{.width = size.width,
              .height = size.height,
              .depth = kind.depth,
              .colour_type = kind.type,
              .interlaced = interlaced,
              .rows = filtered_rows(samples, kind.channels, kind.depth, interlaced)};
  std::string transparency;
  if (kind.type == kPalette) {
    std::string palette;
    for (int index = 0; index <= most; ++index) palette += big(index, 1) + big(255 - index, 1) + big(7, 1);
    png.chunks = png_chunk("PLTE", palette);
    transparency = big(51, 1);  // Entries past its end are opaque.
  } else {
    for (size_t channel = 0; channel < kind.channels; ++channel) transparency += big(key[channel], 2);
  }
  if (keyed) png.chunks += png_chunk("tRNS", transparency);

  const DeepImage expected = samples.map([&](const std::array<int, 4>& pixel) {
    const auto of_byte = [](int value) { return static_cast<uint16_t>(value * 257); };
    if (kind.type == kPalette)
      return Pixel<uint16_t>{of_byte(pixel[0]), of_byte(255 - pixel[0]), of_byte(7),
                             of_byte(keyed && pixel[0] == 0 ? 51 : 255)};
    const auto level = [&](size_t channel) { return static_cast<uint16_t>(pixel[channel] * (65535 / most)); };
    const size_t colours = kind.channels < 3 ? 1 : 3;
    const uint16_t alpha =
        kind.channels > colours ? level(colours) : of_byte(keyed && pixel == key ? 0 : 255);
    return Pixel<uint16_t>{level(0), level(1 % colours), level(2 % colours), alpha};
  });
  CHECK(decode_png(png.bytes(), 64) == expected);
  Warnings warnings;
  CHECK(decode_picture(png.bytes(), {}, Purpose::kHeights, warnings) == expected);

  const std::string letters = to_base64(png.bytes());
  const bool plain = kind.depth >= 8 && kind.type != kPalette && !interlaced && !keyed;
  for (const bool grey : {false, true}) {
    PngSteps steps(letters, grey);
    PngSteps::State state = PngSteps::State::kWorking;
    while (state == PngSteps::State::kWorking) state = steps.step();
    REQUIRE((state == PngSteps::State::kDone) == (plain && (grey ? kind.type == kGrey : kind.depth == 8)));
    if (state != PngSteps::State::kDone) continue;
    if (grey) {
      CHECK(steps.grey() == expected.map([](const Pixel<uint16_t>& pixel) { return pixel.r; }));
    } else {
      CHECK(steps.picture() == to_8_bits(expected));
    }
  }
}

TEST_CASE("A PNG's pixels may be split among any number of chunks") {
  const std::string whole = PngFile{.width = 2, .rows = big(0x000509, 3)}.bytes();
  std::string split =
      whole.substr(0, kPngHeaderBytes) + png_chunk("tEXt", "Title" + big(0, 1)) + png_chunk("IDAT", "");
  for (const char byte : deflated(big(0x000509, 3))) split += png_chunk("IDAT", std::string(1, byte));
  CHECK(decode_png(split + png_chunk("IEND", ""), 64).at(1, 0).g == 9 * 257);
}

}  // namespace sandsweep
