#include "sim/reveal/packed_mask.hpp"

namespace sandsweep {
namespace {

int prizes_in(const RevealMask& mask) {
  uint16_t all = 0;
  for (const uint16_t bits : mask.values()) all |= bits;
  return static_cast<int>(std::bit_width(all));
}

}  // namespace

PackedMask::PackedMask(Size size, int prizes)
    : size_(size), prizes_(prizes), strips_(Size{tile_columns(size.width), size.height * prizes}.area()) {}

PackedMask::PackedMask(const RevealMask& mask) : PackedMask(mask.size(), prizes_in(mask)) {
  for_each_strip(Rect::of(size_), size_, [&](int column, int y, int left, int count) {
    for (int prize = 0; prize < prizes_; ++prize) {
      strip(prize, column, y) =
          strip_where(&mask.at(left, y), count, [&](uint16_t bits) { return (bits >> prize & 1) != 0; });
    }
  });
}

RevealMask PackedMask::unpacked() const {
  RevealMask mask(size_);
  for (int y = 0; y < size_.height; ++y) {
    for (int x = 0; x < size_.width; ++x) mask.at(x, y) = at(x, y);
  }
  return mask;
}

}  // namespace sandsweep
