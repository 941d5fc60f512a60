#include "sim/sand/terrain/closing.hpp"

namespace sandsweep::sand {
namespace {

// Heights are held less this, since SSE2 has a maximum only for signed numbers.
constexpr int kBias = 32768;

// Raises `out` to the higher of two rows, less `drop`, but not below the lowest height.
void raise_row(int16_t* out, const int16_t* one, const int16_t* other, int count, int drop) {
  const auto least = static_cast<int16_t>(drop - kBias);
  for (int x = 0; x < count; ++x)
    out[x] = std::max(out[x], static_cast<int16_t>(std::max(std::max(one[x], other[x]), least) - drop));
}

// A paraboloid is the sum of a parabola across and one down, so each axis takes a pass. Beyond an edge the
// nearest height stands in, which a shorter step has already counted for more.
void dilate(Grid<int16_t>& heights, int reach, int rise) {
  const int width = heights.width();
  const auto drop = [&](int step) { return rise * step * step / (reach * reach); };
  Grid<int16_t> across = heights;
  HeapVector<int16_t> padded(static_cast<size_t>(width + 2 * reach), -kBias);
  int16_t* const row = padded.data() + reach;
  for (int y = 0; y < heights.height(); ++y) {
    std::copy_n(&heights.at(0, y), width, row);
    for (int step = 1; step <= reach; ++step)
      raise_row(&across.at(0, y), row - step, row + step, width, drop(step));
  }
  heights = across;
  for (int y = 0; y < heights.height(); ++y) {
    for (int step = 1; step <= reach; ++step) {
      raise_row(&heights.at(0, y), &across.at(0, std::max(y - step, 0)),
                &across.at(0, std::min(y + step, heights.height() - 1)), width, drop(step));
    }
  }
}

}  // namespace

void close_gaps(Grid<uint16_t>& heights, int reach, int rise) {
  Grid<int16_t> biased = heights.map([](uint16_t height) { return static_cast<int16_t>(height - kBias); });
  // Eroding is dilating upside down.
  for (int round = 0; round < 2; ++round) {
    dilate(biased, reach, rise);
    for (int16_t& height : biased.values()) height = static_cast<int16_t>(~height);
  }
  heights = biased.map([](int16_t height) { return static_cast<uint16_t>(height + kBias); });
}

}  // namespace sandsweep::sand
