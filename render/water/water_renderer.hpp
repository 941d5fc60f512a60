#pragma once

#include <memory>
#include <span>

#include "render/draw_options.hpp"
#include "render/gl/host_state.hpp"
#include "render/water/frame.hpp"
#include "sim/core/prize.hpp"

namespace sandsweep::water {

// Every call needs a gl::HostState alive.
class WaterRenderer {
 public:
  explicit WaterRenderer(const gl::Api& api);
  ~WaterRenderer();

  void set_prizes(std::span<const Prize> prizes);
  // A picture of the floor, top row first, in place of the look's. It must outlive the renderer. Call this
  // again whenever its texels change.
  void set_floor(const gl::Texture& floor);
  // One step of what a first draw like this would otherwise do. True when none is left. The viewport may be
  // empty.
  bool prepare(const Parameters& scene, const DrawOptions& options, Size viewport);
  // Blends over what the host's framebuffer holds.
  void draw(const Frame& frame, const DrawOptions& options, const gl::HostState& host);
  // Whether the last picture would differ at a later tick, with the same revision.
  [[nodiscard]] bool moves_with_time() const;

 private:
  class Passes;
  std::unique_ptr<Passes> passes_;
};

}  // namespace sandsweep::water
