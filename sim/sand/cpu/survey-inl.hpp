// Included once for each of Highway's targets.
#include "sim/sand/cpu/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace sandsweep::sand::cpu::HWY_NAMESPACE {

inline void survey(Planes planes, Activity& activity, Rect area) {
  Amounts most_resting = all(activity.most_resting);
  Amounts most_moving = all(activity.most_moving);
  for (int y = area.top; y < area.bottom; ++y) {
    for (int left = area.left / kTileWidth * kTileWidth; left < area.right; left += kTileWidth) {
      Amounts moving = all(0);
      Amounts loose = all(0);
      for (int x = left; x < left + kTileWidth; x += lanes()) {
        most_resting = hn::Max(most_resting, load(planes.resting + planes.row(y) + x));
        moving = hn::Max(moving, load(planes.moving + planes.row(y) + x));
        loose |= load(planes.marks_row(y) + x);
      }
      most_moving = hn::Max(most_moving, moving);
      if (planes.terrain != nullptr) loose &= all(kLanded);
      const uint64_t strip = strip_bit(left);
      activity.moving[y] = (activity.moving[y] & ~strip) | (none(moving) ? 0 : strip);
      activity.loose[y] = (activity.loose[y] & ~strip) | (none(loose) ? 0 : strip);
    }
  }
  activity.most_resting = largest_of(most_resting);
  activity.most_moving = largest_of(most_moving);
}

// All ones in each lane whose bit is set in a strip's word, for the vector at `x` in that strip.
HWY_INLINE Choice lanes_of(uint32_t strip, int x) {
  static constexpr auto kBits = [] {
    std::array<uint16_t, kTileWidth> bits{};
    for (size_t lane = 0; lane < bits.size(); ++lane) bits[lane] = static_cast<uint16_t>(1U << lane % 16);
    return bits;
  }();
  Amounts half = all(static_cast<int>(strip >> (x & 16) & 0xFFFF));
  if (lanes() > 16)
    half = hn::IfThenElse(above(all(16), columns_from(0)), half, all(static_cast<int>(strip >> 16)));
  return hn::TestBit(half, load(kBits.data() + x));
}

HWY_FLATTEN inline int count_uncovered(Planes planes, Rect tile, int clear_below, const uint32_t* strips) {
  Amounts count = all(0);
  for (int y = tile.top; y < tile.bottom; ++y, ++strips) {
    if (*strips == 0) continue;
    const ptrdiff_t start = planes.row(y) + tile.left;
    for_each_vector([&](size_t /*index*/, int x) HWY_ATTR {
      Amounts thickness = load(planes.resting + start + x) + load(planes.moving + start + x);
      if (planes.terrain != nullptr) {
        thickness = excess(
            thickness, load(planes.terrain->floor_row(y) + tile.left + x) +
                           load(planes.terrain->shelter_row(y) + tile.left + x) * all(Terrain::kShelterStep));
      }
      count -= hn::VecFromMask(kUnsigned, hn::And(thickness < all(clear_below), lanes_of(*strips, x)));
    });
  }
  return sum_of(count);
}

}  // namespace sandsweep::sand::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
