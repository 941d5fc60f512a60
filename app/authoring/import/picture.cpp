#include "app/authoring/import/picture.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "app/authoring/document/resize.hpp"
#include "app/authoring/import/binary/zip.hpp"
#include "app/authoring/import/pictures/bitmaps.hpp"
#include "app/authoring/import/pictures/foreign.hpp"
#include "app/authoring/import/pictures/jpeg.hpp"
#include "app/authoring/import/pictures/open_raster.hpp"
#include "app/authoring/import/pictures/psd.hpp"
#include "presets/format/png.hpp"
#include "presets/format/text.hpp"
#include "sim/core/tile_mask.hpp"

namespace sandsweep {
namespace {

Size fitted_size(Size size, Warnings& warnings) {
  const int longer = std::max(size.width, size.height);
  if (longer <= kMaxCanvasSide) return size;
  const auto scaled = [longer](int side) {
    return std::max((side * kMaxCanvasSide + longer / 2) / longer, 1);
  };
  const Size smaller{scaled(size.width), scaled(size.height)};
  warnings.push_back(message("image.scaled_down",
                             "the image was scaled down from {} to {}, because a side can be at most {}",
                             size_text(size), size_text(smaller), kMaxCanvasSide));
  return smaller;
}

struct Format {
  BinaryFormat name;
  bool (*matches)(std::string_view bytes);
  DeepImage (*decode)(std::string_view bytes, Warnings& warnings);
  LayerStack (*layers)(std::string_view bytes) = nullptr;
};

template <DeepImage (*Decode)(std::string_view)>
DeepImage never_warning(std::string_view bytes, Warnings& /*warnings*/) {
  return Decode(bytes);
}

// TGA is last because it has no signature.
constexpr std::array<Format, 6> kFormats{{
    {BinaryFormat::kPng, is_png,
     [](std::string_view bytes, Warnings&) { return decode_png(bytes, kMaxImportSide); }},
    {BinaryFormat::kJpeg, is_jpeg, never_warning<decode_jpeg>},
    {BinaryFormat::kPsd, is_psd, decode_psd, psd_layers},
    {BinaryFormat::kOpenRaster, is_zip, decode_open_raster, open_raster_layers},
    {BinaryFormat::kBmp, is_bmp, never_warning<decode_bmp>},
    {BinaryFormat::kTga, is_tga, never_warning<decode_tga>},
}};

const Format* find_format(std::string_view bytes) {
  const auto found = std::find_if(kFormats.begin(), kFormats.end(),
                                  [&](const Format& format) { return format.matches(bytes); });
  return found == kFormats.end() ? nullptr : &*found;
}

const Format& format_of(std::string_view bytes) {
  if (const std::optional<Message> name = foreign_format(bytes)) refuse_format(*name);
  if (const Format* format = find_format(bytes)) return *format;
  throw InputError(message("image.unknown", "this is not a PNG, JPEG, TGA, BMP, PSD or OpenRaster image"));
}

}  // namespace

bool is_picture(std::string_view bytes) { return find_format(bytes) != nullptr || foreign_format(bytes); }

DeepImage decode_picture(std::string_view bytes, const std::string& layer, Warnings& warnings) {
  return decode_picture(bytes, std::span(&layer, layer.empty() ? 0 : 1), warnings);
}

DeepImage decode_picture(std::string_view bytes, std::span<const std::string> layers, Warnings& warnings) {
  const Format& format = format_of(bytes);
  if (layers.empty()) return format.decode(bytes, warnings);
  if (format.layers == nullptr) {
    throw InputError(message("layers.flat_format", "there is no layer \"{}\": a {} has no layers", layers[0],
                             name_of(format.name)));
  }
  return flatten(format.layers(bytes), layers, warnings);
}

std::vector<std::string> picture_layers(std::string_view bytes) {
  const Format& format = format_of(bytes);
  return format.layers == nullptr ? std::vector<std::string>{} : layer_names(format.layers(bytes));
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
