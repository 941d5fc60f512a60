#include "sim/sand/changing_planes.hpp"

#include <cassert>

namespace sandsweep::sand {

void ChangingPlanes::reshape(Size size) {
  size_ = size;
  if (texels_.size() < size.area()) texels_.resize(size.area());
}

void ChangingPlanes::assign_resting(const Grid<uint16_t>& thickness, const Rect& rect) {
  reshape({rect.width(), rect.height()});
  for (int y = rect.top; y < rect.bottom; ++y) {
    const uint16_t* from = &thickness.at(rect.left, y);
    std::transform(from, from + rect.width(), row(y - rect.top), pack_resting);
  }
}

void ChangingPlanes::copy(const ChangingPlanes& from, const Rect& part, int x, int y) {
  assert(x + part.width() <= size_.width && y + part.height() <= size_.height);
  for (int line = 0; line < part.height(); ++line)
    std::copy_n(from.row(part.top + line) + part.left, part.width(), row(y + line) + x);
}

void ChangingPlanes::add_to(StateHash& hash) const {
  for (const Packed& words : std::span(texels_).first(size_.area())) {
    for (size_t i = 0; i < kWords; i += 4) {
      hash.add(words[i] | uint64_t{words[i + 1]} << 16 | uint64_t{words[i + 2]} << 32 |
               uint64_t{words[i + 3]} << 48);
    }
  }
}

bool ChangingPlanes::operator==(const ChangingPlanes& other) const {
  return size_ == other.size_ &&
         (size_.area() == 0 || std::memcmp(row(0), other.row(0), size_.area() * kBytesPerTexel) == 0);
}

}  // namespace sandsweep::sand
