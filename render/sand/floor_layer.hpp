#pragma once

#include <optional>

#include "render/gl/texture.hpp"
#include "sim/sand/terrain/terrain.hpp"

namespace sandsweep::sand {

// Model 2's floor, for shaders/sand/floor.glsl. A texel is a height, with the kind of floor in its three low
// bits. Heights count from a fixed way under level ground, so sinking a prize changes none but its own.
class FloorLayer {
 public:
  FloorLayer(const gl::Api& api, const Terrain& terrain);

  // True if the floor must be laid again.
  bool terrain_changed(const Rect& changed);
  void lay(std::span<const Prize> prizes);

  [[nodiscard]] const gl::Texture& texture() const { return texture_; }
  // Of its texels.
  [[nodiscard]] uint64_t digest() const { return digest_; }
  // What turns the solver's heights into its own.
  [[nodiscard]] int lift() const { return 4 * kUnitThickness - terrain_.datum(); }
  [[nodiscard]] const Terrain& terrain() const { return terrain_; }

 private:
  const Terrain& terrain_;
  gl::Texture texture_;
  HeapVector<uint32_t> rows_;  // A digest of each, since most painting leaves the floor alone.
  uint64_t digest_ = 0;
};

}  // namespace sandsweep::sand
