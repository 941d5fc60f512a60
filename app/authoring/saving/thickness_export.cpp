#include "app/authoring/saving/thickness_export.hpp"

#include "presets/format/png.hpp"

namespace sandsweep {

std::string thickness_png(const ThicknessMap& thickness, ThicknessStyle style) {
  if (style == ThicknessStyle::kGrey16) return encode_png(thickness);
  return encode_png(to_8_bits(thickness.map([](uint16_t level) {
    return Pixel<uint16_t>{65535, 65535, 65535, level};
  })));
}

}  // namespace sandsweep
