#pragma once

#include "render/gl/texture.hpp"
#include "render/water/frame.hpp"
#include "sim/water/surface/splat_grid.hpp"

namespace sandsweep::water {

// The particles from above, as three small, smooth maps in one texture, each under the last:
// - the water's depth in metres, its slope each way, and its unrest from 0 to 1;
// - its silt, in which 1 hides a prize, its foam, and whether the floor has been wet;
// - how far it has come from each of its origins, in shorter sides.
class SheetMaps {
 public:
  explicit SheetMaps(const gl::Api& api) : api_(api) {}

  void find(const Frame& frame);
  // Leaves it bound.
  void upload(int unit);

  // Of one map.
  [[nodiscard]] Size size() const { return body_.size(); }
  [[nodiscard]] bool calm() const { return calm_; }
  // Places run from 0 to 1.
  [[nodiscard]] float depth_at(float across, float down) const { return body_.at(across, down).x; }

 private:
  void splat(const Frame& frame);
  void note_soaked(const Traces& traces);

  const gl::Api& api_;
  SplatGrid body_;  // Depth, speed, silt and froth.
  SplatGrid drifts_;
  SplatGrid soaked_;
  HeapVector<Float4> texels_;
  std::optional<gl::Texture> texture_;
  bool calm_ = true;
};

}  // namespace sandsweep::water
