#pragma once

#include <array>
#include <string_view>
#include <utility>

#include "sim/reveal/packed_mask.hpp"
#include "sim/sand/units.hpp"

// Sand's state is named planes, each with a value for every texel. Hashing, keyframes, saving, upload and
// recovery all walk what is declared here, so a new plane needs only this file and the passes that use it.
namespace sandsweep::sand {

// Changing planes come first. Ticks rewrite those; the fixed ones follow from the preset.
enum class Plane : uint8_t { kResting, kMoving, kVelocityX, kVelocityY, kLoose, kMask };

// Part of one of a packed texel's 16-bit words.
struct BitField {
  size_t word = 0;
  int shift = 0;
  int width = 0;
};

struct ChangingPlane {
  Plane id;
  std::string_view name;
  int least = 0;
  int most = 0;
  bool is_sand = false;  // It counts toward the thickness, which never exceeds kMaxThickness.
  Plane describes = id;  // It is 0 wherever that plane, if an earlier one, is.
  // Where it is packed. Released hashes and shaders/sand/cell.glsl depend on these.
  BitField low{};
  BitField high{};
};

// Saved digs hold them in this order.
// clang-format off
inline constexpr std::array kChangingPlanes{
    ChangingPlane{.id = Plane::kResting, .name = "resting", .most = kMaxThickness, .is_sand = true,
                  .low = {0, 0, 16}},
    ChangingPlane{.id = Plane::kMoving, .name = "moving", .most = kMaxThickness, .is_sand = true,
                  .low = {1, 0, 16}},
    ChangingPlane{.id = Plane::kVelocityX, .name = "velocity x", .least = -kFastestVelocity,
                  .most = kFastestVelocity, .describes = Plane::kMoving, .low = {2, 3, 13}},
    ChangingPlane{.id = Plane::kVelocityY, .name = "velocity y", .least = -kFastestVelocity,
                  .most = kFastestVelocity, .describes = Plane::kMoving, .low = {3, 3, 13}},
    ChangingPlane{.id = Plane::kLoose, .name = "loose timer", .most = kHeld,
                  .low = {2, 0, 3}, .high = {3, 0, 3}},
};
// clang-format on

struct FixedPlanes {
  PackedMask mask;

  // Calls visit(id, grid) for each.
  template <typename Visit>
  void for_each(const Visit& visit) const {
    visit(Plane::kMask, mask);
  }
};

constexpr size_t index_of(Plane plane) { return static_cast<size_t>(plane); }

// Calls visit(index) for each row of kChangingPlanes. The index is a constant, so the row folds into the
// code.
template <typename Visit>
constexpr void for_each_changing_plane(const Visit& visit) {
  [&]<size_t... kIndex>(std::index_sequence<kIndex...>) {
    static_assert(((index_of(kChangingPlanes[kIndex].id) == kIndex) && ...));
    (visit(std::integral_constant<size_t, kIndex>()), ...);
  }
  (std::make_index_sequence<kChangingPlanes.size()>());
}

}  // namespace sandsweep::sand
