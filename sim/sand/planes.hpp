#pragma once

#include <array>
#include <memory>
#include <span>
#include <string_view>
#include <utility>

#include "sim/reveal/packed_mask.hpp"
#include "sim/sand/terrain/terrain.hpp"
#include "sim/sand/units.hpp"

// Sand's state is named planes, each with a value for every texel. Hashing, keyframes, saving, upload and
// recovery all walk what is declared here, so a new plane needs only this file and the passes that use it.
namespace sandsweep::sand {

// What ticks rewrite. kResting is the height of the resting surface, which in model 2 includes the floor.
// kPacked is the height of what cannot slide, and only model 2 has it.
enum class Plane : uint8_t { kResting, kMoving, kVelocityX, kVelocityY, kMarks, kPacked };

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
    ChangingPlane{.id = Plane::kMarks, .name = "marks", .most = marks_of(kMaxStrata - 1, kLanded),
                  .low = {2, 0, 3}, .high = {3, 0, 3}},
    ChangingPlane{.id = Plane::kPacked, .name = "packed", .most = kMaxThickness},
};
// clang-format on

// These fill one texel of four words. The packed height is held beside it, since flow and drawing never need
// it.
inline constexpr size_t kTexelPlanes = kChangingPlanes.size() - 1;

inline constexpr auto kModel1Planes = [] {
  std::array planes{kChangingPlanes[0], kChangingPlanes[1], kChangingPlanes[2], kChangingPlanes[3],
                    kChangingPlanes[4]};
  static_assert(planes.size() == kTexelPlanes);
  planes[kTexelPlanes - 1].most = kHeld;
  return planes;
}();

// Those of one model, with their ranges there.
constexpr std::span<const ChangingPlane> planes_of(bool excavated) {
  return excavated ? std::span<const ChangingPlane>(kChangingPlanes) : kModel1Planes;
}

// What follows from the preset.
struct FixedPlanes {
  PackedMask mask;
  std::shared_ptr<const Terrain> terrain;
};

constexpr size_t index_of(Plane plane) { return static_cast<size_t>(plane); }

// Calls visit(index) for each plane of a texel. The index is a constant, so the row folds into the
// code.
template <typename Visit>
constexpr void for_each_texel_plane(const Visit& visit) {
  [&]<size_t... kIndex>(std::index_sequence<kIndex...>) {
    static_assert(((index_of(kChangingPlanes[kIndex].id) == kIndex) && ...));
    (visit(std::integral_constant<size_t, kIndex>()), ...);
  }
  (std::make_index_sequence<kTexelPlanes>());
}

}  // namespace sandsweep::sand
