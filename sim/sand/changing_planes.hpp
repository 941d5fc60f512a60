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

  [[nodiscard]] int thickness() const {
    int sum = 0;
    for_each_changing_plane([&](auto index) {
      constexpr ChangingPlane kPlane = kChangingPlanes[index];
      sum += kPlane.is_sand ? (*this)[kPlane.id] : 0;
    });
    return sum;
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
  using Packed = std::array<uint16_t, kWords>;
  static constexpr size_t kBytesPerTexel = sizeof(Packed);

  ChangingPlanes() = default;
  explicit ChangingPlanes(Size size) : size_(size), texels_(size.area()) {}

  [[nodiscard]] Size size() const { return size_; }
  // Leaves the values unspecified. It allocates only to grow past its largest size.
  void reshape(Size size);

  [[nodiscard]] PlaneValues at(int x, int y) const { return unpack(row(y)[x]); }
  void set(int x, int y, const PlaneValues& values) { row(y)[x] = pack(values); }

  // The same for texels that are counted row by row.
  [[nodiscard]] PlaneValues at(size_t index) const { return unpack(texels_[index]); }
  void set(size_t index, const PlaneValues& values) { texels_[index] = pack(values); }
  // Every plane but the resting sand is 0 there.
  [[nodiscard]] bool still_at(size_t index) const {
    const Packed still = pack_resting(at(index)[Plane::kResting]);
    return std::memcmp(&texels_[index], &still, sizeof still) == 0;
  }

  // Becomes `rect` of an untouched pile.
  void assign_resting(const Grid<uint16_t>& thickness, const Rect& rect);
  // Copies `part` of `from` so that its corner is at (x, y).
  void copy(const ChangingPlanes& from, const Rect& part, int x, int y);
  void add_to(StateHash& hash) const;

  // For solvers that hold the planes packed in the same way.
  Packed* row(int y) { return texels_.data() + ptrdiff_t{y} * size_.width; }
  [[nodiscard]] const Packed* row(int y) const { return texels_.data() + ptrdiff_t{y} * size_.width; }
  static PlaneValues unpack(const Packed& words) {
    PlaneValues values;
    for_each_changing_plane([&](auto index) {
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
  static constexpr int low_bits(int value, int width) { return value & ((1 << width) - 1); }

  static Packed pack(const PlaneValues& values) {
    Packed words{};
    for_each_changing_plane([&](auto index) {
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

  static Packed pack_resting(int resting) {
    PlaneValues values;
    values[Plane::kResting] = resting;
    return pack(values);
  }

  Size size_;
  HeapVector<Packed> texels_;
};

}  // namespace sandsweep::sand
