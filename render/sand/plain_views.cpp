#include "render/sand/plain_views.hpp"

#include "embedded/shaders.hpp"
#include "render/sand/variants.hpp"

namespace sandsweep::sand {

void PlainViews::use(View view, const Frame& frame, const SceneValues& scene, const FloorLayer* floor) {
  if (floor != nullptr) floor->texture().bind(1);
  if (frame.state != nullptr) {
    frame.state->bind(0);
  } else {
    if (!copy_) copy_.emplace(api_, canvas_);
    copy_->update(frame.solver, stale_).bind(0);
  }
  stale_ = {};
  const bool raw = view == View::kThickness || view == View::kVelocity;
  std::optional<gl::Program>& program = raw ? buffers_ : map_;
  if (!program) {
    program = pass_program(api_, raw ? embedded::sand_buffers_frag() : embedded::sand_map_frag(),
                           {"state", "floors"}, floor != nullptr);
  }
  scene.give_to(*program);
}

}  // namespace sandsweep::sand
