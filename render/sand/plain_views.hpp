#pragma once

#include <optional>

#include "render/sand/frame.hpp"
#include "render/sand/scene_values.hpp"
#include "render/sand/state_texture.hpp"

namespace sandsweep::sand {

// The views that show the state itself. Most hosts never ask for one, so nothing is made until then.
class PlainViews {
 public:
  PlainViews(const gl::Api& api, Size canvas) : api_(api), canvas_(canvas), stale_(Rect::of(canvas)) {}

  void sand_changed(const TileMask& tiles) { stale_ |= tiles; }
  // Binds all that drawing this view needs.
  void use(View view, const Frame& frame, const SceneValues& scene, const FloorLayer* floor);

 private:
  const gl::Api& api_;
  Size canvas_;
  std::optional<StateTexture> copy_;
  TileMask stale_;
  std::optional<gl::Program> buffers_;
  std::optional<gl::Program> map_;
};

}  // namespace sandsweep::sand
