#include "sim/sand/terrain/closing.hpp"

namespace sandsweep::sand {
namespace {

// A paraboloid is the sum of a parabola across and one down, so each axis takes a pass.
void dilate(const Grid<uint16_t>& from, Grid<uint16_t>& to, bool down, int reach, int rise) {
  const int width = from.width();
  for (int y = 0; y < from.height(); ++y) {
    uint16_t* const out = &to.at(0, y);
    std::fill_n(out, width, uint16_t{0});
    for (int step = -reach; step <= reach; ++step) {
      const int row = down ? y + step : y;
      const int shift = down ? 0 : step;
      if (row < 0 || row >= from.height()) continue;
      const uint16_t* const in = &from.at(0, row);
      const auto drop = static_cast<uint16_t>(rise * step * step / (reach * reach));
      for (int x = std::max(-shift, 0), end = width - std::max(shift, 0); x < end; ++x)
        out[x] = std::max(out[x], static_cast<uint16_t>(std::max(in[x + shift], drop) - drop));
    }
  }
}

}  // namespace

void close_gaps(Grid<uint16_t>& heights, int reach, int rise) {
  Grid<uint16_t> between(heights.size());
  // Eroding is dilating upside down.
  for (int round = 0; round < 2; ++round) {
    dilate(heights, between, false, reach, rise);
    dilate(between, heights, true, reach, rise);
    for (uint16_t& height : heights.values()) height = static_cast<uint16_t>(~height);
  }
}

}  // namespace sandsweep::sand
