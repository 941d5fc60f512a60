#pragma once

#include <cstdint>

#include "sim/core/grid.hpp"

namespace sandsweep {

struct Colour {
  uint8_t r = 0;
  uint8_t g = 0;
  uint8_t b = 0;
  bool operator==(const Colour&) const = default;
};

// Alpha is straight, not premultiplied.
template <typename Sample>
struct Pixel {
  Sample r = 0;
  Sample g = 0;
  Sample b = 0;
  Sample a = 0;
  bool operator==(const Pixel&) const = default;
};

using Image = Grid<Pixel<uint8_t>>;
using DeepImage = Grid<Pixel<uint16_t>>;

inline Image to_8_bits(const DeepImage& deep) {
  const auto narrow = [](uint16_t sample) { return static_cast<uint8_t>((sample + 128) / 257); };
  return deep.map([&](const Pixel<uint16_t>& p) {
    return Pixel<uint8_t>{narrow(p.r), narrow(p.g), narrow(p.b), narrow(p.a)};
  });
}

// A place in a picture, from 0 to 1 from its top left.
struct ImagePoint {
  double x = 0;
  double y = 0;
};

}  // namespace sandsweep
