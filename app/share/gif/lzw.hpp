#pragma once

#include <string>

#include "app/share/gif/palette.hpp"

namespace sandsweep::share {

// A pixel on its way into a GIF.
struct Wish {
  Shade wanted;
  Shade shown;              // By the frames before, and so by the transparent symbol.
  float squared_tolerance;  // Negative allows nothing but `symbol`.
  uint8_t symbol;
};

// GIF's LZW, before it is cut into blocks. The symbol after the last of `shades` is the transparent one.
// A pixel takes another symbol within its tolerance where that makes a longer match, which is what lets
// grain compress at all. Afterwards each wish holds the symbol that it got.
std::string compress(std::span<Wish> wishes, std::span<const Shade> shades, int symbol_bits);

}  // namespace sandsweep::share
