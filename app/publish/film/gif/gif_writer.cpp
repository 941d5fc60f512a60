#include "app/publish/film/gif/gif_writer.hpp"

#include <array>
#include <bit>
#include <cmath>

#include "app/publish/film/gif/lzw.hpp"

namespace sandsweep::publish {
namespace {

constexpr size_t kMostColours = 255;  // One more is transparent.
constexpr int64_t kLongestDelay = 65535;
constexpr float kUnseenChange = 2;
constexpr float kFinestTolerance = 2;
// No pixel comes near this, so the first frame has no transparent ones.
constexpr Shade kNothing{.light = -10'000};

std::string word(int64_t value) { return {static_cast<char>(value & 255), static_cast<char>(value >> 8)}; }

Colour colour_at(const Image& image, int x, int y) {
  const auto& pixel = image.at(std::clamp(x, 0, image.width() - 1), std::clamp(y, 0, image.height() - 1));
  return {pixel.r, pixel.g, pixel.b};
}

// The pattern is fixed to the screen, so it does not crawl.
Colour dithered(Colour colour, int x, int y) {
  constexpr std::array kBayer{0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5};
  const int offset = (2 * kBayer[static_cast<size_t>(y % 4 * 4 + x % 4)] - 15) / 5;
  const auto moved = [offset](uint8_t level) {
    return static_cast<uint8_t>(std::clamp(level + offset, 0, 255));
  };
  return {moved(colour.r), moved(colour.g), moved(colour.b)};
}

// A frame's transparent symbol, and then its place, palette and pixels.
std::string frame_bytes(const Rect& rect, std::span<const Shade> shades, std::span<TargetPixel> pixels) {
  const int bits = std::max(static_cast<int>(std::bit_width(shades.size())), 2);
  std::string bytes{static_cast<char>(shades.size()), 0, ','};
  for (const int value : {rect.left, rect.top, rect.width(), rect.height()}) bytes += word(value);
  constexpr int kHasPalette = 0x80;
  bytes += static_cast<char>(kHasPalette | (bits - 1));
  for (size_t i = 0; i < size_t{1} << bits; ++i) {
    const Colour colour = i < shades.size() ? shades[i].colour() : Colour();
    for (const uint8_t level : {colour.r, colour.g, colour.b}) bytes += static_cast<char>(level);
  }
  bytes += static_cast<char>(bits);
  const std::string codes = compress(pixels, shades, bits);
  for (size_t at = 0; at < codes.size(); at += 255) {
    const std::string block = codes.substr(at, 255);
    bytes.append(1, static_cast<char>(block.size())).append(block);
  }
  return bytes + '\0';
}

}  // namespace

GifWriter::GifWriter(Size size, int quality)
    : roughness_(static_cast<float>(100 - quality) / 100), sent_(size), shown_(size, kNothing) {
  using namespace std::string_literals;
  const std::string no_shared_palette = "\x70\0\0"s;
  const std::string loop_forever = "\x21\xFF\x0BNETSCAPE2.0\x03\x01\0\0\0"s;
  bytes_ = "GIF89a" + word(size.width) + word(size.height) + no_shared_palette + loop_forever;
}

bool GifWriter::changed(const Image& frame, int x, int y) const {
  if (pending_.empty()) return true;
  const Colour colour = colour_at(frame, x, y);
  return colour != sent_.at(x, y) &&
         Shade::of(colour).squared_distance(Shade::of(sent_.at(x, y))) > kUnseenChange * kUnseenChange;
}

// Grain hides errors. An edge does not, and is smooth along one of these lines.
float GifWriter::tolerance(const Image& frame, int x, int y) const {
  const auto green = [&](int across, int down) { return int{colour_at(frame, x + across, y + down).g}; };
  int grain = INT32_MAX;
  for (const auto& [across, down] : {std::pair(1, 0), {0, 1}, {1, 1}, {1, -1}}) {
    int steps = 0;
    for (int i = -2; i < 2; ++i)
      steps += std::abs(green(i * across, i * down) - green((i + 1) * across, (i + 1) * down));
    grain = std::min(grain, steps);
  }
  return kFinestTolerance + roughness_ * std::min(5 + 0.7F * static_cast<float>(grain), 48.0F);
}

std::string GifWriter::encode(const Image& frame, const Rect& rect) {
  const auto for_each_pixel = [&rect](const auto& visit) {
    size_t index = 0;
    for (int y = rect.top; y < rect.bottom; ++y) {
      for (int x = rect.left; x < rect.right; ++x) visit(index++, x, y);
    }
  };
  std::vector<Palette::Sample> samples;
  std::vector<TargetPixel> pixels(static_cast<size_t>(rect.width()) * static_cast<size_t>(rect.height()));
  for_each_pixel([&](size_t i, int x, int y) {
    pixels[i] = {Shade::of(colour_at(frame, x, y)), shown_.at(x, y), -1};
    if (!changed(frame, x, y)) return;
    samples.push_back({sent_.at(x, y) = colour_at(frame, x, y), tolerance(frame, x, y)});
    pixels[i].squared_tolerance = samples.back().tolerance * samples.back().tolerance;
  });

  Palette palette(samples, kMostColours);
  const std::span<const Shade> shades = palette.shades();
  for_each_pixel([&](size_t i, int x, int y) {
    TargetPixel& pixel = pixels[i];
    pixel.symbol = static_cast<uint8_t>(shades.size());
    if (pixel.squared_tolerance < 0) return;
    const uint8_t nearest = palette.nearest(dithered(sent_.at(x, y), x, y));
    if (pixel.wanted.squared_distance(shades[nearest]) < pixel.wanted.squared_distance(pixel.shown))
      pixel.symbol = nearest;
  });

  std::string bytes = frame_bytes(rect, shades, pixels);
  for_each_pixel([&](size_t i, int x, int y) {
    if (pixels[i].symbol < shades.size()) shown_.at(x, y) = shades[pixels[i].symbol];
  });
  return bytes;
}

void GifWriter::show_pending_until(double seconds) {
  // Rounding the time, not the delay, keeps the errors from adding up.
  const int64_t end = std::max<int64_t>(std::llround(seconds * 100), centiseconds_ + 100 / kMostGifFps);
  while (centiseconds_ < end) {
    const int64_t delay = std::min(end - centiseconds_, kLongestDelay);
    constexpr std::string_view kKeepAndSeeThrough = "\x21\xF9\x04\x05";
    bytes_.append(kKeepAndSeeThrough).append(word(delay)).append(pending_);
    centiseconds_ += delay;
  }
}

void GifWriter::add(const Image& frame, double seconds) {
  Rect rect;
  for (int y = 0; y < frame.height(); ++y) {
    for (int x = 0; x < frame.width(); ++x) {
      if (changed(frame, x, y)) rect = rect.joined({x, y, x + 1, y + 1});
    }
  }
  if (rect.empty()) return;
  if (!pending_.empty()) show_pending_until(seconds);
  pending_ = encode(frame, rect);
}

std::string GifWriter::finish(double seconds) {
  show_pending_until(seconds);
  return std::move(bytes_ += ';');
}

}  // namespace sandsweep::publish
