#include "app/authoring/import/thickness_import.hpp"

#include <algorithm>

#include "app/authoring/import/picture.hpp"

namespace sandsweep {
namespace {

// Rec. 709 weights that sum to exactly 1, so that a grey pixel keeps its level.
uint16_t grey_of(const Pixel<uint16_t>& pixel) {
  return static_cast<uint16_t>((13933U * pixel.r + 46871U * pixel.g + 4732U * pixel.b + 32768U) >> 16);
}

}  // namespace

Channel automatic_channel(const DeepImage& image) {
  const std::span pixels = image.values();
  const bool varies =
      std::any_of(pixels.begin(), pixels.end(), [&](const auto& p) { return p.a != pixels[0].a; });
  return varies || pixels[0].a == 0 ? Channel::kAlpha : Channel::kGrey;
}

ImportedThickness import_thickness(const DeepImage& image, Channel channel, bool invert, Warnings& warnings) {
  if (channel == Channel::kAuto) channel = automatic_channel(image);
  ThicknessMap thickness = image.map([&](const Pixel<uint16_t>& pixel) {
    const uint16_t level = channel == Channel::kAlpha ? pixel.a : grey_of(pixel);
    return invert ? static_cast<uint16_t>(65535 - level) : level;
  });
  const std::span levels = thickness.values();
  if (std::all_of(levels.begin(), levels.end(), [](uint16_t level) { return level == 0; })) {
    warnings.push_back(
        message("image.no_sand", "this gives no sand at all; try the other channel, or invert it"));
  }
  return {fitted(std::move(thickness), warnings), channel};
}

}  // namespace sandsweep
