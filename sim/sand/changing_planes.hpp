#pragma once

#include <cstring>

#include "sim/core/heap.hpp"
#include "sim/core/state_hash.hpp"
#include "sim/sand/planes.hpp"

namespace sandsweep::sand {

// One texel's value in each changing plane.
class PlaneValues {
 public:
  int& operator[](Plane plane) { return values_[index_of(plane)]; }
  int operator[](Plane plane) const { return values_[index_of(plane)]; }

  // Of the resting and the moving sand, over the floor.
  [[nodiscard]] int height() const {
    int sum = 0;
    for_each_texel_plane([&](auto index) {
      constexpr ChangingPlane kPlane = kChangingPlanes[index];
      sum += kPlane.is_sand ? (*this)[kPlane.id] : 0;
    });
    return sum;
  }

  // In model 2, for a texel with this much sand: that of the resting sand, unless all of it moves.
  [[nodiscard]] int stratum_on_top(int thickness) const {
    return thickness > (*this)[Plane::kMoving]
               ? stratum_in((*this)[Plane::kMarks])
               : stratum_in((*this)[Plane::kVelocityX], (*this)[Plane::kVelocityY]);
  }

  bool operator==(const PlaneValues&) const = default;

 private:
  std::array<int, kChangingPlanes.size()> values_{};
};

// The changing planes over a rectangle. This is the one form in which state leaves or enters a solver. It is
// packed, since keyframes and recovery keep many copies, but it is read and written by plane.
class ChangingPlanes {
 public:
  // Whole RGBA16UI texels, so that the GPU takes them as they are.
  static constexpr size_t kWords = [] {
    size_t last = 0;
    for (const ChangingPlane& plane : kChangingPlanes)
      last = std::max({last, plane.low.word, plane.high.word});
    return last / 4 * 4 + 4;
  }();
  using Words = std::array<uint16_t, kWords>;
  static constexpr size_t kBytesPerTexel = sizeof(Words);

  ChangingPlanes() = default;
  // Only `with_packed` does it hold that plane. Drawing does without.
  explicit ChangingPlanes(Size size, bool with_packed = false) : with_packed_(with_packed) { reshape(size); }

  [[nodiscard]] Size size() const { return size_; }
  [[nodiscard]] bool has_packed() const { return with_packed_; }
  [[nodiscard]] size_t bytes() const { return size_.area() * (kBytesPerTexel + (with_packed_ ? 2 : 0)); }
  // Leaves the values unspecified. It allocates only to grow past its largest size.
  void reshape(Size size);

  [[nodiscard]] PlaneValues at(int x, int y) const { return at(index_at(x, y)); }
  void set(int x, int y, const PlaneValues& values) { set(index_at(x, y), values); }

  // The same for texels that are counted row by row.
  [[nodiscard]] PlaneValues at(size_t index) const {
    PlaneValues values = unpack(texels_[index]);
    if (with_packed_) values[Plane::kPacked] = packed_[index];
    return values;
  }
  void set(size_t index, const PlaneValues& values) {
    texels_[index] = pack(values);
    if (with_packed_) packed_[index] = static_cast<uint16_t>(values[Plane::kPacked]);
  }
  // Every plane but the resting sand is 0 there.
  [[nodiscard]] bool still_at(size_t index) const {
    const Words still = pack_resting(at(index)[Plane::kResting]);
    return std::memcmp(&texels_[index], &still, sizeof still) == 0 && (!with_packed_ || packed_[index] == 0);
  }

  // Becomes `rect` of a terrain that is untouched.
  void assign_start(const Terrain& terrain, const Rect& rect);
  // Copies `part` of `from` so that its corner is at (x, y).
  void copy(const ChangingPlanes& from, const Rect& part, int x, int y);
  void add_to(StateHash& hash) const;

  // For solvers that hold the planes packed in the same way.
  Words* row(int y) { return texels_.data() + ptrdiff_t{y} * size_.width; }
  [[nodiscard]] const Words* row(int y) const { return texels_.data() + ptrdiff_t{y} * size_.width; }
  uint16_t* packed_row(int y) { return &packed_[index_at(0, y)]; }
  [[nodiscard]] const uint16_t* packed_row(int y) const { return &packed_[index_at(0, y)]; }
  static PlaneValues unpack(const Words& words) {
    PlaneValues values;
    for_each_texel_plane([&](auto index) {
      constexpr ChangingPlane kPlane = kChangingPlanes[index];
      constexpr BitField kLow = kPlane.low;
      constexpr BitField kHigh = kPlane.high;
      const int bits = low_bits(words[kLow.word] >> kLow.shift, kLow.width) |
                       low_bits(words[kHigh.word] >> kHigh.shift, kHigh.width) << kLow.width;
      const int sign = kPlane.least < 0 ? 1 << (kLow.width + kHigh.width - 1) : 0;
      values[kPlane.id] = (bits ^ sign) - sign;
    });
    return values;
  }

  bool operator==(const ChangingPlanes& other) const;

 private:
  [[nodiscard]] size_t index_at(int x, int y) const {
    return Size{size_.width, y}.area() + static_cast<size_t>(x);
  }
  static constexpr int low_bits(int value, int width) { return value & ((1 << width) - 1); }

  static Words pack(const PlaneValues& values) {
    Words words{};
    for_each_texel_plane([&](auto index) {
      constexpr ChangingPlane kPlane = kChangingPlanes[index];
      // Solvers may leave a stale value where there is nothing for it to describe.
      const int value =
          kPlane.describes != kPlane.id && values[kPlane.describes] == 0 ? 0 : values[kPlane.id];
      constexpr BitField kLow = kPlane.low;
      constexpr BitField kHigh = kPlane.high;
      words[kLow.word] |= static_cast<uint16_t>(low_bits(value, kLow.width) << kLow.shift);
      words[kHigh.word] |= static_cast<uint16_t>(low_bits(value >> kLow.width, kHigh.width) << kHigh.shift);
    });
    return words;
  }

  static Words pack_resting(int resting) {
    PlaneValues values;
    values[Plane::kResting] = resting;
    return pack(values);
  }

  Size size_;
  bool with_packed_ = false;
  HeapVector<Words> texels_;
  HeapVector<uint16_t> packed_;
};

}  // namespace sandsweep::sand
