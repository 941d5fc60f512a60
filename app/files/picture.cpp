#include "app/files/picture.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "presets/format/png.hpp"
#include "presets/format/text.hpp"
#include "sim/core/tile_mask.hpp"

namespace sandsweep {
namespace {

// Resamples each row to `length` values, and transposes. A box at least one source texel wide both averages
// when shrinking and interpolates when enlarging.
template <typename Out, typename In>
Grid<Out> resample_rows(const Grid<In>& from, int length) {
  Grid<Out> to({from.height(), length});
  const double step = static_cast<double>(from.width()) / length;
  const double reach = std::max(step, 1.0) / 2;
  for (int y = 0; y < from.height(); ++y) {
    for (int i = 0; i < length; ++i) {
      const double low = std::max((i + 0.5) * step - reach, 0.0);
      const double high = std::min<double>((i + 0.5) * step + reach, from.width());
      double sum = 0;
      for (auto x = static_cast<int>(low); x < high; ++x) {
        sum += from.at(x, y) * (std::min<double>(x + 1, high) - std::max<double>(x, low));
      }
      to.at(y, i) = static_cast<Out>(sum / (high - low) + (std::is_integral_v<Out> ? 0.5 : 0));
    }
  }
  return to;
}

Size fitted_size(Size size, Warnings& warnings) {
  const int longer = std::max(size.width, size.height);
  if (longer <= kMaxCanvasSide) return size;
  const auto scaled = [longer](int side) {
    return std::max((side * kMaxCanvasSide + longer / 2) / longer, 1);
  };
  const Size smaller{scaled(size.width), scaled(size.height)};
  warnings.push_back("the image was scaled down from " + size_text(size) + " to " + size_text(smaller) +
                     ", because a side can be at most " + std::to_string(kMaxCanvasSide));
  return smaller;
}

}  // namespace

bool is_picture(std::string_view bytes) { return is_png(bytes); }

DeepImage decode_picture(std::string_view bytes, const std::string& layer, Warnings& /*warnings*/) {
  DeepImage image = decode_png(bytes, kMaxImportSide);
  if (!layer.empty()) throw InputError("there is no layer \"" + layer + "\": a PNG has no layers");
  return image;
}

ThicknessMap resized(const ThicknessMap& map, Size size) {
  if (size == map.size()) return map;
  return resample_rows<uint16_t>(resample_rows<float>(map, size.width), size.height);
}

ThicknessMap fitted(ThicknessMap map, Warnings& warnings) {
  const Size size = fitted_size(map.size(), warnings);
  return size == map.size() ? std::move(map) : resized(map, size);
}

Image to_prize_image(const DeepImage& image, Warnings& warnings) {
  using Deep = Pixel<uint16_t>;
  const Size size = fitted_size(image.size(), warnings);
  if (size == image.size()) return to_8_bits(image);

  // Colour is weighted by alpha, so that invisible pixels do not tint the outline.
  DeepImage smaller = resized(image.map([](const Deep& p) { return p.a; }), size).map([](uint16_t a) {
    return Deep{.a = a};
  });
  for (uint16_t Deep::*channel : {&Deep::r, &Deep::g, &Deep::b}) {
    const ThicknessMap weighted = resized(
        image.map([&](const Deep& p) { return static_cast<uint16_t>(uint32_t{p.*channel} * p.a / 65535); }),
        size);
    for (size_t i = 0; i < smaller.values().size(); ++i) {
      Deep& pixel = smaller.values()[i];
      pixel.*channel = static_cast<uint16_t>(
          std::min(weighted.values()[i] * 65535U / std::max<uint32_t>(pixel.a, 1), 65535U));
    }
  }
  return to_8_bits(smaller);
}

}  // namespace sandsweep
