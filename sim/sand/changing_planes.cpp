#include "sim/sand/changing_planes.hpp"

#include <cassert>

namespace sandsweep::sand {

void ChangingPlanes::reshape(Size size) {
  size_ = size;
  if (texels_.size() < size.area()) texels_.resize(size.area());
  if (with_packed_) packed_.resize(texels_.size());
}

void ChangingPlanes::assign_start(const Terrain& terrain, const Rect& rect) {
  with_packed_ = terrain.excavated();
  reshape({rect.width(), rect.height()});
  for (int y = rect.top; y < rect.bottom; ++y) {
    const uint16_t* from = &terrain.surface().at(rect.left, y);
    std::transform(from, from + rect.width(), row(y - rect.top), pack_resting);
    if (!with_packed_) continue;
    std::copy_n(from, rect.width(), packed_row(y - rect.top));
    // A stratum's number lies within one word, so each that the surface is above can be added there.
    PlaneValues next;
    next[Plane::kMarks] = marks_of(1, 0);
    constexpr size_t kWord = kChangingPlanes[index_of(Plane::kMarks)].high.word;
    const uint16_t one = pack(next)[kWord];
    Words* const words = row(y - rect.top);
    for (size_t stratum = 1; stratum < terrain.strata(); ++stratum) {
      const uint8_t* const bottom = terrain.bottom_row(stratum, y) + rect.left;
      for (int x = 0, datum = terrain.datum(), step = terrain.bottom_step(); x < size_.width; ++x)
        words[x][kWord] =
            static_cast<uint16_t>(words[x][kWord] + (from[x] > datum + bottom[x] * step ? one : 0));
    }
  }
}

void ChangingPlanes::copy(const ChangingPlanes& from, const Rect& part, int x, int y) {
  assert(x + part.width() <= size_.width && y + part.height() <= size_.height);
  assert(with_packed_ == from.with_packed_);
  for (int line = 0; line < part.height(); ++line) {
    std::copy_n(from.row(part.top + line) + part.left, part.width(), row(y + line) + x);
    if (with_packed_)
      std::copy_n(from.packed_row(part.top + line) + part.left, part.width(), packed_row(y + line) + x);
  }
}

void ChangingPlanes::add_to(StateHash& hash) const {
  for (const Words& words : std::span(texels_).first(size_.area())) {
    for (size_t i = 0; i < kWords; i += 4) {
      hash.add(words[i] | uint64_t{words[i + 1]} << 16 | uint64_t{words[i + 2]} << 32 |
               uint64_t{words[i + 3]} << 48);
    }
  }
  for (size_t at = 0; with_packed_ && at < size_.area(); ++at) hash.add(packed_[at]);
}

bool ChangingPlanes::operator==(const ChangingPlanes& other) const {
  if (size_ != other.size_ || with_packed_ != other.with_packed_) return false;
  if (size_.area() == 0) return true;
  return std::memcmp(row(0), other.row(0), size_.area() * kBytesPerTexel) == 0 &&
         (!with_packed_ || std::equal(packed_row(0), packed_row(0) + size_.area(), other.packed_row(0)));
}

}  // namespace sandsweep::sand
