#include "app/authoring/import/prize_maps.hpp"

#include <cmath>

#include "app/authoring/import/thickness_import.hpp"
#include "app/authoring/relief/heights.hpp"
#include "presets/format/text.hpp"

namespace sandsweep {
namespace {

// A normal map, or the prize's own picture, would be read by its brightness.
void refuse_if_coloured(const DeepImage& map) {
  constexpr int kTint = UINT16_MAX / 8;
  size_t shown = 0;
  size_t coloured = 0;
  for (const Pixel<uint16_t>& pixel : map.values()) {
    if (pixel.a == 0) continue;
    ++shown;
    if (std::max({pixel.r, pixel.g, pixel.b}) - std::min({pixel.r, pixel.g, pixel.b}) > kTint) ++coloured;
  }
  if (4 * coloured > shown)
    throw InputError(message("height.coloured", "this picture is in colour, and a grey one is needed"));
}

}  // namespace

Prize with_map(Prize prize, PrizeMap kind, const DeepImage& map, Warnings& warnings) {
  const Size own = prize.image->size();
  if (std::abs(std::log(1.0 * map.width() * own.height / (map.height() * own.width))) > 0.03) {
    warnings.push_back(message("height.other_shape",
                               "it is {} and the prize is {}, so it was stretched to fit",
                               size_text(map.size()), size_text(own)));
  }
  if (kind == PrizeMap::kNormals) {
    prize.height = std::make_shared<const ThicknessMap>(integrated(map, *prize.image));
    return prize;
  }
  refuse_if_coloured(map);
  ThicknessMap grey = import_thickness(map, Channel::kGrey, false, warnings).thickness;
  if (kind == PrizeMap::kHeights) {
    prize.height = std::make_shared<const ThicknessMap>(std::move(grey));
  } else {
    prize.finishes = std::make_shared<const Grid<uint8_t>>(
        grey.map([](uint16_t level) { return static_cast<uint8_t>((level + 128) / 257); }));
  }
  return prize;
}

}  // namespace sandsweep
