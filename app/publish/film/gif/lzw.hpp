#pragma once

#include <string>

#include "app/publish/film/gif/palette.hpp"

namespace sandsweep::publish {

// A pixel on its way into a GIF.
struct TargetPixel {
  Shade wanted;
  Shade shown;              // By the frames before, and so by the transparent symbol.
  float squared_tolerance;  // Negative allows nothing but `symbol`.
  uint8_t symbol;
};

// GIF's LZW, before it is cut into blocks. The symbol after the last of `shades` is the transparent one.
// A pixel takes another symbol within its tolerance where that makes a longer match, which is what lets
// grain compress at all. Afterwards each pixel holds the symbol that it got.
std::string compress(std::span<TargetPixel> pixels, std::span<const Shade> shades, int symbol_bits);

}  // namespace sandsweep::publish
