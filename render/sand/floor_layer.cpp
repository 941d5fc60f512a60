#include "render/sand/floor_layer.hpp"

#include "render/sand/stones.hpp"
#include "sim/core/digest.hpp"

namespace sandsweep::sand {

FloorLayer::FloorLayer(const gl::Api& api, const Terrain& terrain)
    : terrain_(terrain),
      texture_(api, terrain.size(), gl::kRg8),
      rows_(static_cast<size_t>(terrain.size().height)) {}

bool FloorLayer::terrain_changed(const Rect& changed) {
  bool differs = false;
  for (int y = changed.top; y < changed.bottom; ++y) {
    const auto row = static_cast<uint32_t>(
        digest_bytes(terrain_.floor_row(y), sizeof(uint16_t) * static_cast<size_t>(terrain_.size().width),
                     static_cast<uint64_t>(lift())));
    differs |= std::exchange(rows_[static_cast<size_t>(y)], row) != row;
  }
  return differs;
}

void FloorLayer::lay(std::span<const Prize> prizes) {
  constexpr int kKinds = 7;
  Grid<uint16_t> texels = floor_kinds(terrain_, prizes);
  for (int y = 0; y < texels.height(); ++y) {
    const uint16_t* const heights = terrain_.floor_row(y);
    uint16_t* const row = &texels.at(0, y);
    // Rounding up leaves no film of sand on a bare floor.
    for (int x = 0; x < texels.width(); ++x)
      row[x] |= static_cast<uint16_t>(std::min(heights[x] + lift() + kKinds, UINT16_MAX) & ~kKinds);
  }
  texture_.upload(Rect::of(texels.size()), texels.values().data());
  digest_ = digest_bytes(texels.values().data(), texels.values().size_bytes());
}

}  // namespace sandsweep::sand
